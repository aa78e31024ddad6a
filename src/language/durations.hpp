#pragma once

#include <optional>

#include "language/terms.hpp"

namespace readback {

struct SpokenDuration {
  enum class Unit {
    time,   // Minutes or hours were said.
    none,   // A bare number, which is minutes only where minutes were asked for.
    other,  // "Forty percent", "two days", "2.5 minutes": no whole count of minutes.
  };
  int minutes = 0;
  Unit unit = Unit::none;
};

// Takes "ten minutes", "an hour and a half", "media hora", "1 h 30" or a bare number. A range gives its upper
// end. "A few minutes" is no duration.
std::optional<SpokenDuration> take_duration(Cursor& cursor);

// The same, for where a second number cannot continue a range: "not ten, twenty".
std::optional<SpokenDuration> take_single_duration(Cursor& cursor);

}  // namespace readback
