#include "formats/ics/values.hpp"

#include <re2/re2.h>

#include <string>

namespace readback {
namespace {

std::int64_t digits_or_zero(const std::string& digits) { return digits.empty() ? 0 : std::stoll(digits); }

std::chrono::seconds clock_seconds(const std::string& hours, const std::string& minutes,
                                   const std::string& seconds) {
  return digits_or_zero(hours) * 1h + digits_or_zero(minutes) * 1min + digits_or_zero(seconds) * 1s;
}

}  // namespace

IcsTime read_ics_time(const IcsProperty& property, std::string_view text) {
  static const RE2 shape(R"((?i)(\d{4})(\d\d)(\d\d)(?:T([01]\d|2[0-3])([0-5]\d)([0-5]\d|60)(Z?))?)");
  int year = 0, month = 0, day = 0;
  std::string hour, minute, second, utc;
  const bool matched =
      RE2::FullMatch({text.data(), text.size()}, shape, &year, &month, &day, &hour, &minute, &second, &utc);
  // cctz would take 30 February for a day in March.
  const cctz::civil_second midnight(year, month, day);
  if (!matched || midnight.month() != month || midnight.day() != day)
    property.refuse("is not a date or a time");
  if (hour.empty()) return {midnight, IcsTime::Form::date};
  return {midnight + clock_seconds(hour, minute, second).count(),
          utc.empty() ? IcsTime::Form::local : IcsTime::Form::utc};
}

IcsLength read_ics_length(const IcsProperty& property, std::string_view text) {
  static const RE2 shape(
      R"((?i)\+?P(?:(\d{1,5})W)?(?:(\d{1,6})D)?(?:T(?:(\d{1,7})H)?(?:(\d{1,9})M)?(?:(\d{1,9})S)?)?)");
  std::string weeks, days, hours, minutes, seconds;
  if (!RE2::FullMatch({text.data(), text.size()}, shape, &weeks, &days, &hours, &minutes, &seconds) ||
      text.find_first_of("0123456789") == std::string_view::npos) {
    property.refuse("is not a length of time");
  }
  return {.on_the_wall = (digits_or_zero(weeks) * 7 + digits_or_zero(days)) * 24h,
          .elapsed = clock_seconds(hours, minutes, seconds)};
}

std::chrono::seconds read_ics_offset(const IcsProperty& property) {
  static const RE2 shape(R"(([+-])([01]\d|2[0-3])([0-5]\d)([0-5]\d)?)");
  std::string sign, hours, minutes, seconds;
  if (!RE2::FullMatch(property.value, shape, &sign, &hours, &minutes, &seconds))
    property.refuse("is not an offset from UTC");
  return clock_seconds(hours, minutes, seconds) * (sign == "-" ? -1 : 1);
}

}  // namespace readback
