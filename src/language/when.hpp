#pragma once

#include <optional>

#include "language/terms.hpp"

namespace readback {

// A day, a time or both, with only the parts that were said. calendar.hpp places it.
struct When {
  std::optional<int> weekday;  // From 0 for Monday.
  std::optional<int> day;      // Of the month.
  std::optional<int> month;
  std::optional<int> days_ahead;
  std::optional<int> weeks_ahead;
  std::optional<int> weeks_later;  // Than the date under discussion.
  std::optional<int> clock;        // Minutes past noon or midnight, under 720.
  std::optional<int> half_day;     // 0 before noon, 12 after.
  bool next = false;               // "Next Tuesday".
  bool same_day = false;
  bool same_time = false;
  bool vague = false;  // "Next month".

  bool names_day() const { return weekday || day || days_ahead || same_day; }
  bool names_period() const { return month || weeks_ahead || weeks_later || vague; }
  bool names_time() const { return clock || same_time; }
  bool operator==(const When&) const = default;
};

// Takes "next Tuesday at half past two", "el 5 de enero a la una" or "jeudi à onze heures moins le quart",
// with its parts in any order. It stops where a part would be said a second time.
std::optional<When> take_when(Cursor& cursor);

}  // namespace readback
