#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/settings.hpp"

namespace readback {

using Facts = std::map<std::string, std::string, std::less<>>;

// Text from outside, made fit to be read aloud inside one of our sentences: one line of at most `most`
// characters, with no links, and none of the marks that could open a placeholder or ask a question.
std::string speakable(std::string_view text, std::size_t most);

// Sentences with {placeholders}.
class TextTemplate {
 public:
  TextTemplate() = default;
  // From one sentence or a list of them. `placeholders` are those allowed; one that ends in "." allows
  // any name that starts with it.
  TextTemplate(const Setting& sentences, std::span<const std::string_view> placeholders);

  // From one piece of text. Throws BadInput with only the cause.
  TextTemplate(const std::string& text, std::span<const std::string_view> placeholders) {
    add(text, placeholders);
  }

  // Leaves out each sentence that needs a fact that is missing or empty. Facts are never expanded again.
  std::string fill(const Facts& facts) const;

 private:
  // Literal text and placeholder names alternate, starting with text.
  using Sentence = std::vector<std::string>;
  void add(const std::string& text, std::span<const std::string_view> placeholders);
  static std::optional<std::string> fill(const Sentence& sentence, const Facts& facts);

  std::vector<Sentence> sentences_;
};

}  // namespace readback
