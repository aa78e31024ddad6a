#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/settings.hpp"
#include "base/time.hpp"

namespace readback::probe {

// When a service runs a scenario: daily on some clock, or at an interval.
struct Schedule {
  // One that has never run is due at once, and so is one whose time passed while the service was down.
  Instant next_after(std::optional<Instant> last_start) const;
  bool operator==(const Schedule&) const = default;

  std::string name;
  std::string path;
  std::optional<Duration> interval;
  Duration time_of_day{};
  cctz::time_zone zone;
  std::string ladder;  // To page on a failure. Empty for none.
};

// From [[probes]]. It reads no scenario, so that a broken one cannot stop a page.
std::vector<Schedule> read_schedules(const Setting& list);

}  // namespace readback::probe
