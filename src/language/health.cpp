#include "language/health.hpp"

#include <re2/re2.h>

#include <map>

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace readback {

std::span<const EmbeddedFile> health_files();

namespace {

// Recognition and typists both drop accents.
std::string pattern_of_phrase(std::string_view phrase) {
  static const std::map<char, std::string_view> spellings{
      {'a', "[aàáâ]"}, {'c', "[cç]"},    {'e', "[eèéêë]"}, {'i', "[iíîï]"}, {'n', "[nñ]"},
      {'o', "[oóô]"},  {'u', "[uùúûü]"}, {'\'', "['’]?"},  {' ', "[ -]+"},  {'*', "[a-zà-ÿ]*"}};
  std::string pattern;
  for (const char letter : phrase) {
    const auto found = spellings.find(letter);
    pattern += found == spellings.end() ? std::string_view(&letter, 1) : found->second;
  }
  return pattern;
}

std::string pattern_of_list(std::string_view list) {
  std::string choices;
  while (!list.empty()) {
    std::string_view line = take_until(list, '\n');
    for (std::string_view phrases = take_until(line, '#'); !phrases.empty();)
      choices += (choices.empty() ? "" : "|") + pattern_of_phrase(trimmed(take_until(phrases, ',')));
  }
  return "(?i)(^|[^a-zà-ÿ])(?:" + choices + ")($|[^a-zà-ÿ])";
}

const RE2& health_list(std::string_view name) {
  static const auto lists = [] {
    RE2::Options options;
    options.set_longest_match(true);
    std::map<std::string_view, RE2> compiled;
    for (const EmbeddedFile& file : health_files())
      compiled.try_emplace(file.name.substr(0, file.name.find('.')), pattern_of_list(file.text), options);
    return compiled;
  }();
  return lists.at(name);
}

void mark_phrases(std::string& text, std::string_view list, std::string_view mark) {
  const std::string rewrite = "\\1" + std::string(mark) + "\\2";
  // A match takes the space after it, which the next one may need.
  if (RE2::GlobalReplace(&text, health_list(list), rewrite) > 0)
    RE2::GlobalReplace(&text, health_list(list), rewrite);
}

}  // namespace

std::string without_health_words(std::string text) {
  mark_phrases(text, "danger", danger_mark);
  mark_phrases(text, "private", "[health]");
  return text;
}

bool mentions(std::string_view text, std::string_view list) {
  return RE2::PartialMatch(std::string(text), health_list(list));
}

std::string without_emergency_words(std::string text) {
  mark_phrases(text, "emergency", danger_mark);
  return text;
}

}  // namespace readback
