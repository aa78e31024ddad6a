#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/settings.hpp"
#include "base/time.hpp"
#include "people/people.hpp"

namespace readback {

enum class ShiftSource { gap, rotation, calendar, override };
constexpr auto names_of(ShiftSource /*tag*/) { return std::array{"gap", "rotation", "calendar", "override"}; }

struct Shift {
  std::string person;  // Empty in a gap.
  Instant from;
  Instant until;
  ShiftSource source = ShiftSource::gap;
  std::optional<std::int64_t> stored_id;
};

// People who take turns. Shifts are counted on the clock on the wall, so a handover at 09:00 stays at 09:00
// when the clocks change.
struct Rotation {
  std::vector<std::string> people;
  cctz::civil_second starts;
  std::chrono::seconds shift{};
};

struct Schedule {
  std::string id;
  cctz::time_zone zone;
  std::optional<Rotation> rotation;
  std::vector<Shift> overrides;
  std::string calendar_file;
  std::string calendar_url_variable;  // A feed's address holds a secret, so it is in the environment.

  // Who is on call over [from, until), in order and with its gaps. `stored` are the shifts that are not in
  // the configuration. An override wins over the calendar, and that over the rotation; of two alike, the
  // later.
  std::vector<Shift> timeline(Instant from, Instant until, const std::vector<Shift>& stored) const;
};

inline bool has_calendar(const Schedule& schedule) {
  return !schedule.calendar_file.empty() || !schedule.calendar_url_variable.empty();
}

// From one [[oncall.schedules]] table.
Schedule read_schedule(const Setting& table, const People& people);

}  // namespace readback
