#include "formats/ics/rule.hpp"

#include <fmt/core.h>
#include <libical/ical.h>
#include <re2/re2.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace readback {
namespace {

// libical lets numbers overflow, and takes an hour of 25.
bool is_rule_part(const std::string& part) {
  const auto list = [](std::string_view item) { return fmt::format("(?:{0})(?:,(?:{0}))*", item); };
  const std::string weekday = "(?:mo|tu|we|th|fr|sa|su)";
  static const RE2 shape(
      "freq=(?:second|minute|hour|dai|week|month|year)ly|until=.*"
      "|count=0*[1-9]\\d{0,8}|interval=0*[1-9]\\d{0,3}|wkst=" +
      weekday + "|by(?:second|minute)=" + list("[0-5]?\\d") + "|byhour=" + list("[01]?\\d|2[0-3]") +
      "|byday=" + list("(?:[+-]?(?:0?[1-9]|[1-4]\\d|5[0-3]))?" + weekday) +
      "|bymonthday=" + list("[+-]?(?:0?[1-9]|[12]\\d|3[01])") + "|bymonth=" + list("0?[1-9]|1[0-2]") +
      "|by(?:yearday|setpos)=" + list("[+-]?(?:[1-9]\\d?|[12]\\d\\d|3[0-5]\\d|36[0-6])"));
  return RE2::FullMatch(part, shape);
}

// The filled part of one of libical's arrays.
std::set<int> rule_numbers(std::span<const short> values) {
  return {values.begin(), std::ranges::find(values, ICAL_RECURRENCE_ARRAY_MAX)};
}

cctz::weekday weekday_from(icalrecurrencetype_weekday day) {
  return static_cast<cctz::weekday>((day - ICAL_MONDAY_WEEKDAY + 7) % 7);
}

}  // namespace

RecurrenceRule read_rule(const IcsProperty& property) {
  RecurrenceRule rule;
  std::string for_libical;
  std::set<std::string> seen;
  for (const std::string_view written : ics_list(property.value, ';')) {
    std::string part = lowercase(written);
    std::erase(part, ' ');
    const std::string name = part.substr(0, part.find('='));
    if (!is_rule_part(part) || !seen.insert(name).second) {
      property.refuse(fmt::format("has a part that is wrong or not supported: {}", one_line(written, 40)));
    }
    if (name == "until") {
      rule.until = read_ics_time(property, part.substr(name.size() + 1));
    } else {
      for_libical += (for_libical.empty() ? "" : ";") + part;
    }
  }
  const icalrecurrencetype parsed = icalrecurrencetype_from_string(for_libical.c_str());
  if (parsed.freq == ICAL_NO_RECURRENCE) property.refuse("is not a rule");

  rule.frequency = static_cast<RecurrenceRule::Frequency>(parsed.freq - ICAL_SECONDLY_RECURRENCE);
  rule.interval = parsed.interval;
  if (parsed.count > 0) rule.count = parsed.count;
  rule.week_start = weekday_from(parsed.week_start);
  rule.seconds = rule_numbers(parsed.by_second);
  rule.minutes = rule_numbers(parsed.by_minute);
  rule.hours = rule_numbers(parsed.by_hour);
  rule.month_days = rule_numbers(parsed.by_month_day);
  rule.year_days = rule_numbers(parsed.by_year_day);
  rule.months = rule_numbers(parsed.by_month);
  rule.positions = rule_numbers(parsed.by_set_pos);
  for (const int number : rule_numbers(parsed.by_day)) {
    const auto day = static_cast<short>(number);
    const int which = icalrecurrencetype_day_position(day);
    if (which != 0 && rule.frequency < RecurrenceRule::Frequency::monthly) {
      property.refuse("numbers its weekdays, but is neither monthly nor yearly");
    }
    rule.weekdays.emplace(weekday_from(icalrecurrencetype_day_day_of_week(day)), which);
  }
  return rule;
}

}  // namespace readback
