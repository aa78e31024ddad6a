#include "calls/spoken_time.hpp"

#include <fmt/format.h>
#include <unicode/datefmt.h>

#include <map>
#include <memory>

#include "base/text.hpp"
#include "calls/script.hpp"

namespace readback {
namespace {

std::string formatted(cctz::civil_minute time, const std::string& locale, const char* skeleton) {
  // Making one costs a thousand times what using it does.
  thread_local std::map<std::string, std::unique_ptr<icu::DateFormat>> formats;
  std::unique_ptr<icu::DateFormat>& format = formats[locale + skeleton];
  if (!format) {
    UErrorCode status = U_ZERO_ERROR;
    format.reset(icu::DateFormat::createInstanceForSkeleton(
        skeleton, icu::Locale::forLanguageTag(locale, status), status));
    if (U_FAILURE(status)) throw std::runtime_error("ICU has no date format for " + locale);
    format->setTimeZone(*icu::TimeZone::getGMT());
  }
  icu::UnicodeString words;
  std::string text;
  format->format(60'000.0 * static_cast<double>(time - cctz::civil_minute(1970)), words).toUTF8String(text);
  return one_line(text, 100);
}

}  // namespace

std::string spoken_time(cctz::civil_minute time, const std::string& locale) {
  const std::string language = language_of(locale);
  if (language == "fr")
    return time.minute() == 0 ? fmt::format("{} heures", time.hour())
                              : fmt::format("{} h {:02}", time.hour(), time.minute());
  return formatted(time, locale, language == "en" ? "hm" : "Hm");
}

std::string spoken_day_and_time(cctz::civil_minute time, const std::string& locale) {
  const std::string language = language_of(locale);
  std::string day = formatted(time, locale, "EEEEdMMMM");
  if (language == "fr") day = replaced(day, " 1 ", " 1er ");
  const char* at = language == "fr" ? "à" : language == "en" ? "at" : time.hour() == 1 ? "a la" : "a las";
  return fmt::format("{} {} {}", day, at, spoken_time(time, locale));
}

}  // namespace readback
