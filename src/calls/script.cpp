#include "calls/script.hpp"

#include <array>
#include <map>

#include "base/embedded.hpp"
#include "base/text.hpp"
#include "calls/text_template.hpp"

namespace readback {

std::span<const EmbeddedFile> courtesy_files();

namespace {

struct Courtesies {
  TextTemplate opening, identity, closing, no_details;
};

const std::map<std::string, Courtesies>& courtesies_by_language() {
  static const auto all = [] {
    constexpr std::array<std::string_view, 2> placeholders{"caller", "name"};
    std::map<std::string, Courtesies> read;
    for (const EmbeddedFile& file : courtesy_files()) {
      const Setting lines = Setting::parse(file.text, std::string(file.name));
      read[std::string(file.name.substr(0, file.name.find('.')))] = {{lines["opening"], placeholders},
                                                                     {lines["identity"], placeholders},
                                                                     {lines["closing"], placeholders},
                                                                     {lines["no_details"], placeholders}};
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
  const Courtesies& lines = courtesies_by_language().at(language_of(locale));
  const Facts facts{{"caller", caller}, {"name", name}};
  return {.locale = locale,
          .opening = lines.opening.fill(facts),
          .identity = lines.identity.fill(facts),
          .closing = lines.closing.fill(facts),
          .no_details = lines.no_details.fill(facts)};
}

}  // namespace readback
