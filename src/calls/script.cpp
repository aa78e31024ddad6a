#include "calls/script.hpp"

#include <array>
#include <map>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "calls/text_template.hpp"

namespace readback {

std::span<const EmbeddedFile> courtesy_files();

namespace {

using Courtesies = std::map<std::string, TextTemplate, std::less<>>;

const std::map<std::string, Courtesies>& courtesies_by_language() {
  static const auto all = [] {
    constexpr std::array<std::string_view, 4> placeholders{"caller", "name", "least", "most"};
    std::map<std::string, Courtesies> read;
    for (const EmbeddedFile& file : courtesy_files()) {
      Courtesies& lines = read[std::string(file.name.substr(0, file.name.find('.')))];
      for (const Setting& line : Setting::parse(file.text, std::string(file.name)).members())
        lines[line.key()] = {line, placeholders};
    }
    return read;
  }();
  return all;
}

}  // namespace

std::vector<std::string> script_languages() {
  std::vector<std::string> languages;
  for (const auto& entry : courtesies_by_language()) languages.push_back(entry.first);
  return languages;
}

std::string language_of(std::string_view locale) {
  return lowercase(locale.substr(0, locale.find_first_of("-_")));
}

Script begin_script(const std::string& locale, const std::string& caller, const std::string& name) {
  Script script{.locale = locale, .caller = caller, .name = name};
  script.opening = courtesy(script, "opening");
  script.identity = courtesy(script, "identity");
  script.closing = courtesy(script, "closing");
  script.no_details = courtesy(script, "no_details");
  script.who = courtesy(script, "who");
  return script;
}

std::string courtesy(const Script& script, std::string_view name, Facts facts) {
  facts.insert({{"caller", script.caller}, {"name", script.name}});
  return courtesies_by_language().at(language_of(script.locale)).at(std::string(name)).fill(facts);
}

std::string read_back_with(const Script& script, int minutes) {
  return replaced(script.read_back, minutes_slot, std::to_string(minutes));
}

}  // namespace readback
