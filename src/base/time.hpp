#pragma once

#include <cctz/civil_time.h>
#include <cctz/time_zone.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace readback {

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Duration>;
using namespace std::chrono_literals;

inline constexpr Instant never = Instant::max();

class Clock {
 public:
  virtual ~Clock() = default;
  // Any thread may call it.
  virtual Instant now() const = 0;
};

class SystemClock final : public Clock {
 public:
  Instant now() const override { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }
};

// RFC 3339 in UTC, to the millisecond.
std::string format_time(Instant instant);
// RFC 3339; a time with no zone is taken as UTC.
std::optional<Instant> parse_time(const std::string& text);
// The same, where a time with no zone would be a guess.
std::optional<Instant> parse_zoned_time(const std::string& text);

cctz::civil_second to_local(Instant instant, const cctz::time_zone& zone);
// A time that the clocks skip gives the moment of the change; one that they repeat, its first pass.
Instant from_local(cctz::civil_second local, const cctz::time_zone& zone);

// RFC 3339 to the second, with the offset that `zone` has then.
std::string format_time(Instant instant, const cctz::time_zone& zone);

// "2027-01-04T09:00", on some clock on the wall. Parsing also takes a space for the T, and drops seconds.
std::string format_civil(cctz::civil_minute time);
std::optional<cctz::civil_minute> parse_civil(const std::string& text);
// "2027-01-04"
inline std::string format_day(cctz::civil_day day) { return format_civil(day).substr(0, 10); }
inline std::optional<cctz::civil_day> parse_day(const std::string& text) {
  const auto midnight = parse_civil(text + "T00:00");
  return midnight ? std::optional(cctz::civil_day(*midnight)) : std::nullopt;
}

// Nothing unless `name` is an IANA name.
std::optional<cctz::time_zone> zone_named(const std::string& name);
std::string system_zone_name();
// "FR" for Europe/Paris. Empty for a zone that is no country's.
std::string country_of_zone(const std::string& name);

constexpr std::int64_t whole_seconds(Duration duration) {
  return std::chrono::floor<std::chrono::seconds>(duration).count();
}

}  // namespace readback
