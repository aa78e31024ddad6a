#include "base/time.hpp"

#include <array>
#include <memory>

#include <fmt/format.h>
#include <unicode/timezone.h>

namespace readback {

std::string format_time(Instant instant) {
  return cctz::format("%Y-%m-%dT%H:%M:%E3SZ", instant, cctz::utc_time_zone());
}

std::optional<Instant> parse_zoned_time(const std::string& text) {
  Instant instant;

  const bool parsed = cctz::parse("%E4Y-%m-%dT%H:%M:%E*S%Ez", text, cctz::utc_time_zone(), &instant);
  return parsed ? std::optional(instant) : std::nullopt;
}

std::optional<Instant> parse_time(const std::string& text) {
  const auto zoned = parse_zoned_time(text);
  return zoned ? zoned : parse_zoned_time(text + "Z");
}

cctz::civil_second to_local(Instant instant, const cctz::time_zone& zone) {
  return cctz::convert(instant, zone);
}

Instant from_local(cctz::civil_second local, const cctz::time_zone& zone) {
  return cctz::convert(local, zone);
}

std::string format_time(Instant instant, const cctz::time_zone& zone) {
  return cctz::format("%Y-%m-%dT%H:%M:%S%Ez", instant, zone);
}

std::string format_civil(cctz::civil_minute time) {
  return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}", time.year(), time.month(), time.day(), time.hour(),
                     time.minute());
}

std::optional<cctz::civil_minute> parse_civil(const std::string& text) {
  cctz::time_point<cctz::seconds> instant;
  for (const char* format :
       {"%E4Y-%m-%dT%H:%M", "%E4Y-%m-%dT%H:%M:%E*S", "%E4Y-%m-%d %H:%M", "%E4Y-%m-%d %H:%M:%E*S"}) {
    if (cctz::parse(format, text, cctz::utc_time_zone(), &instant))
      return cctz::civil_minute(cctz::convert(instant, cctz::utc_time_zone()));
  }
  return std::nullopt;
}

std::optional<cctz::time_zone> zone_named(const std::string& name) {
  cctz::time_zone found;
  // cctz would open a name that is a path.
  const bool is_path = name.empty() || name.starts_with('/') || name.find_first_of(".:") != std::string::npos;
  return !is_path && cctz::load_time_zone(name, &found) ? std::optional(found) : std::nullopt;
}

std::string system_zone_name() {
  icu::UnicodeString id;
  std::string name;
  std::unique_ptr<icu::TimeZone>(icu::TimeZone::createDefault())->getID(id).toUTF8String(name);
  return zone_named(name) ? name : "UTC";
}

std::string country_of_zone(const std::string& name) {
  std::array<char, 4> code{};
  UErrorCode status = U_ZERO_ERROR;
  return icu::TimeZone::getRegion(icu::UnicodeString::fromUTF8(name), code.data(), code.size(), status) == 2
             ? code.data()
             : "";
}

}  // namespace readback
