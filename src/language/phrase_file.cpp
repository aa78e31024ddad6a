#include "language/phrase_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "base/error.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

bool is_blank_or_comment(std::string_view line) { return line.empty() || line.starts_with("//"); }

}  // namespace

std::vector<std::string_view> parts_of(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    if (const auto part = trimmed(take_until(text, separator)); !part.empty()) parts.push_back(part);
  }
  return parts;
}

void read_phrase_file(const EmbeddedFile& file, const std::function<void(const PhraseEntry&)>& take) {
  std::string choices;
  for (std::string_view rest = file.text; !rest.empty();) {
    const std::string_view before = file.text.substr(0, file.text.size() - rest.size());
    std::string_view line = trimmed(take_until(rest, '\n'));
    if (is_blank_or_comment(line)) continue;
    std::vector<std::string_view> heading = parts_of(take_until(line, ':'), ' ');
    choices = trimmed(line);
    while (rest.starts_with(' ')) {
      line = trimmed(take_until(rest, '\n'));
      if (!is_blank_or_comment(line)) choices.append(choices.empty() ? "" : "|").append(line);
    }
    try {
      if (heading.empty()) throw BadInput("an entry starts with its name");
      take({.name = heading[0], .arguments = {heading.begin() + 1, heading.end()}, .choices = choices});
    } catch (const BadInput& error) {
      throw BadInput(fmt::format("{}:{}: {}", file.name, std::ranges::count(before, '\n') + 1, error.what()));
    }
  }
}

}  // namespace readback
