#include "base/time.hpp"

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

}  // namespace readback
