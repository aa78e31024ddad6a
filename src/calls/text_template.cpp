#include "calls/text_template.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace readback {

std::string speakable(std::string_view text, std::size_t most) {
  static const RE2 links(R"(\b[a-zA-Z][a-zA-Z0-9+.-]*://\S+)");
  static const RE2 markup(R"((?i)</?(a|b|br|code|div|em|i|p|pre|span|strong)\b[^<>]*>)");
  static const RE2 comparisons(R"(([<>]=?)( |\d))");
  static const RE2 masked_numbers(R"(\+?\(?\*[*\s().-]{3,}\*(\d))");
  static const RE2 marks(R"([{}<>`"\\|*#¿“”]+)");
  static const RE2 question_marks(R"(\s*[?？]+)");
  static const RE2 final_stops(R"([\s.!;:,]+$)");
  std::string spoken = one_line(text, most);
  RE2::GlobalReplace(&spoken, markup, " ");
  RE2::GlobalReplace(&spoken, links, " ");
  // "latency > 3s" must keep its meaning, in marks that cannot open a tag.
  for (std::string sign; RE2::PartialMatch(spoken, comparisons, &sign);) {
    const bool above = sign.front() == '>';
    const std::string word = sign.size() == 1 ? (above ? "＞" : "＜") : (above ? "≥" : "≤");
    RE2::Replace(&spoken, comparisons, " " + word + " \\2");
  }
  RE2::GlobalReplace(&spoken, masked_numbers, "xxx\\1");
  RE2::GlobalReplace(&spoken, marks, " ");
  RE2::GlobalReplace(&spoken, question_marks, ".");
  RE2::Replace(&spoken, final_stops, "");
  return one_line(spoken, most + 1);
}

TextTemplate::TextTemplate(const Setting& sentences, std::span<const std::string_view> placeholders) {
  if (sentences.items().empty()) sentences.refuse("is missing");
  for (const Setting& setting : sentences.items()) {
    const std::string text = setting.text();
    try {
      add(text, placeholders);
    } catch (const BadInput& error) {
      setting.refuse(error.what());
    }
  }
}

void TextTemplate::add(const std::string& text, std::span<const std::string_view> placeholders) {
  Sentence& parts = sentences_.emplace_back(1);
  for (const char byte : one_line(text, 2'000)) {
    const bool in_placeholder = parts.size() % 2 == 0;
    if (byte == (in_placeholder ? '{' : '}')) throw BadInput("has a brace without its partner");
    if (byte == '{' || byte == '}') {
      parts.emplace_back();
    } else {
      parts.back() += byte;
    }
  }
  if (parts.size() % 2 == 0) throw BadInput("has a brace without its partner");
  for (std::size_t index = 1; index < parts.size(); index += 2) {
    const std::string& name = parts[index];
    const auto allows = [&](std::string_view known) {
      return known.ends_with('.') ? name.starts_with(known) : name == known;
    };
    if (std::ranges::none_of(placeholders, allows)) {
      throw BadInput(fmt::format("{{{}}} is not a placeholder here; there are {{{}}}", name,
                                 fmt::join(placeholders, "}, {")));
    }
  }
}

std::optional<std::string> TextTemplate::fill(const Sentence& sentence, const Facts& facts) {
  std::string text = sentence.front();
  for (std::size_t index = 1; index < sentence.size(); index += 2) {
    const auto fact = facts.find(sentence[index]);
    if (fact == facts.end() || fact->second.empty()) return std::nullopt;
    text.append(fact->second).append(sentence[index + 1]);
  }
  return text;
}

std::string TextTemplate::fill(const Facts& facts) const {
  std::string text;
  for (const Sentence& sentence : sentences_) {
    if (const auto filled = fill(sentence, facts)) text.append(text.empty() ? "" : " ").append(*filled);
  }
  return text;
}

}  // namespace readback
