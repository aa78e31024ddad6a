#pragma once

#include <optional>

#include "language/terms.hpp"

namespace readback {

struct ClockTime {
  int minutes = 0;              // Past noon or midnight, under 720.
  std::optional<int> half_day;  // 0 or 12, when the hour itself tells: "14:00", "noon".
  bool bare = false;            // A lone number, which may as well be a count or a day of the month.
};

// Takes "9:30", "quarter to ten", "half four", "las doce menos cuarto" or "15h30".
std::optional<ClockTime> take_clock_time(Cursor& cursor);

}  // namespace readback
