#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <utility>

#include "formats/ics/values.hpp"

namespace readback {

// An RRULE. An empty set is a part that was not given, and a negative number counts from the end.
struct RecurrenceRule {
  enum class Frequency { secondly, minutely, hourly, daily, weekly, monthly, yearly };

  Frequency frequency = Frequency::daily;
  int interval = 1;
  std::optional<std::int64_t> count;
  std::optional<IcsTime> until;
  cctz::weekday week_start = cctz::weekday::monday;
  std::set<int> seconds, minutes, hours, month_days, year_days, months, positions;
  std::set<std::pair<cctz::weekday, int>> weekdays;  // Which of them in the month or year; 0 for all.
};

// Throws BadInput for a malformed rule, and for BYWEEKNO and calendars other than the Gregorian.
RecurrenceRule read_rule(const IcsProperty& property);

}  // namespace readback
