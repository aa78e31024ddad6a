#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/settings.hpp"
#include "base/time.hpp"
#include "people/people.hpp"

namespace readback {

struct Shift {
  std::string person;
  Instant from;
  Instant until;
};

// People who take turns. Shifts are counted on the clock on the wall, so a handover at 09:00 stays at 09:00
// when the clocks change.
struct Rotation {
  std::vector<std::string> people;
  cctz::time_zone zone;
  cctz::civil_second starts;
  std::chrono::seconds shift{};

  // Nothing before it starts.
  std::optional<Shift> shift_at(Instant time) const;
};

struct Schedule {
  std::string id;
  Rotation rotation;
  std::vector<Shift> overrides;  // A later one wins.

  std::optional<std::string> on_call_at(Instant time) const;
};

// From one [[oncall.schedules]] table.
Schedule read_schedule(const Setting& table, const People& people);

}  // namespace readback
