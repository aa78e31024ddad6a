#pragma once

#include <array>
#include <optional>
#include <string>

#include "base/time.hpp"

namespace readback {

// Dates and times as people type them, in English or French, and as spreadsheets save them.

enum class DateOrder { day_first, month_first };
constexpr auto names_of(DateOrder /*tag*/) { return std::array{"day_first", "month_first"}; }

// The order that "13/01/2027" can only have. Nothing for any other kind of date.
std::optional<DateOrder> order_shown_by(const std::string& text);

struct WrittenTime {
  std::optional<cctz::civil_day> day;
  std::optional<Duration> time;    // From midnight.
  std::optional<Duration> offset;  // From UTC.
  std::optional<Duration> until;   // Of a range such as 9:00-10:00.
};

// Throws BadInput, with only the cause, unless all of `text` is a date, a time or both, in one way only.
WrittenTime read_written_time(const std::string& text, std::optional<DateOrder> order);

// A spreadsheet's count of days as ISO 8601: a date, a time of day, or both.
std::string spreadsheet_time(double days);

}  // namespace readback
