#include "people/people.hpp"

#include <fmt/format.h>
#include <unicode/locid.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "calls/script.hpp"

namespace readback {

PhoneNumber read_phone(const Setting& setting) {
  const std::string text = setting.text();
  if (const auto number = PhoneNumber::parse(text)) return *number;
  setting.refuse(
      text.find('+') == std::string::npos
          ? R"(has no country code; start it with "+" and the code)"
          : "is not a possible phone number; check its country code and length, and give digits only");
}

// Empty when it is none.
static std::string language_tag(std::string written) {
  std::ranges::replace(written, '_', '-');
  UErrorCode status = U_ZERO_ERROR;
  auto tag = icu::Locale::forLanguageTag(written, status).toLanguageTag<std::string>(status);
  return U_FAILURE(status) ? "" : tag;
}

std::string any_locale(const std::string& written) {
  static const auto codes_by_name = [] {
    std::map<std::string, std::string> codes;
    for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
      const icu::Locale language(*code);
      for (const icu::Locale& spoken_in : {icu::Locale::getEnglish(), language}) {
        icu::UnicodeString name;
        std::string bytes;
        codes.emplace(search_key(language.getDisplayLanguage(spoken_in, name).toUTF8String(bytes)), *code);
      }
    }
    return codes;
  };
  constexpr std::size_t longest_code = 3;
  std::string tag = language_tag(written);
  if (!tag.empty() && language_of(tag).size() <= longest_code && !tag.starts_with("und")) return tag;
  static const std::map<std::string, std::string> codes = codes_by_name();
  const auto found = codes.find(search_key(written));
  if (found == codes.end()) throw BadInput(R"(is not a language; give a tag such as "en-US")");
  return found->second;
}

std::string spoken_locale(std::string written) {
  std::string tag = language_tag(std::move(written));
  const std::vector<std::string> languages = script_languages();
  if (std::ranges::count(languages, language_of(tag)) == 0) {
    throw BadInput(fmt::format(R"(must be a tag such as "en-GB", in one of the languages that we speak: {})",
                               fmt::join(languages, ", ")));
  }
  return tag;
}

std::string read_locale(const Setting& setting) {
  const std::string written = setting.text_or("en-US");
  try {
    return spoken_locale(written);
  } catch (const BadInput& error) {
    setting.refuse(error.what());
  }
}

std::string read_id(const Setting& setting) {
  std::string id = setting.text();
  const auto fits = [](unsigned char byte) {
    return std::isalnum(byte) || byte == '.' || byte == '-' || byte == '_';
  };
  if (id.size() > 64 || !std::ranges::all_of(id, fits)) {
    setting.refuse(R"(may hold only unaccented letters, digits, ".", "-" and "_", and at most 64 of them)");
  }
  return id;
}

People::People(const Setting& tables) {
  for (const Setting& table : tables.items()) {
    const Person person{.id = read_id(table["id"]),
                        .name = one_line(table["name"].text(), 100),
                        .phone = read_phone(table["phone"]),
                        .zone = table["timezone"].zone(),
                        .locale = read_locale(table["locale"]),
                        .email = lowercase(table["email"].text_or("")),
                        .do_not_call = table["do_not_call"].flag_or(false)};
    if (!by_id_.emplace(person.id, person).second) table["id"].refuse("another person has this id");
    if (person.do_not_call) flagged_.push_back(person.phone);
    mask_.learn(person.phone);
  }
  for (const Setting& table : tables.items()) {
    for (const Setting& shown : {table["id"], table["name"]}) {
      if (mask_.apply(shown.text()) != shown.text())
        shown.refuse("holds a phone number, which would be shown unmasked");
    }
  }
}

const Person* People::find(std::string_view id) const {
  const auto found = by_id_.find(id);
  return found == by_id_.end() ? nullptr : &found->second;
}

const Person& People::named_by(const Setting& setting) const {
  const Person* person = find(setting.text());
  if (person == nullptr)
    setting.refuse(fmt::format(R"(nobody in [[people]] has the id "{}")", setting.text()));
  return *person;
}

const Person* People::holder_of(const PhoneNumber& number) const {
  const auto found = std::ranges::find(by_id_, number, [](const auto& entry) { return entry.second.phone; });
  return found == by_id_.end() ? nullptr : &found->second;
}

bool People::must_not_call(const PhoneNumber& number) const {
  return std::ranges::count(flagged_, number) > 0;
}

}  // namespace readback
