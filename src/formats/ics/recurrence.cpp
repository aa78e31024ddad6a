#include "formats/ics/recurrence.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/error.hpp"

namespace readback {
namespace {

using RuleFrequency = RecurrenceRule::Frequency;

// Numbers the seconds, minutes and so on up to years that a rule steps through.
class RulePeriods {
 public:
  RulePeriods(const RecurrenceRule& rule, cctz::civil_second start)
      : in_months_(rule.frequency >= RuleFrequency::monthly),
        size_(
            std::array{1, 60, 3'600, 86'400, 7 * 86'400, 1, 12}.at(static_cast<std::size_t>(rule.frequency))),
        origin_(cctz::civil_year(start)) {
    if (rule.frequency == RuleFrequency::weekly)
      origin_ = cctz::prev_weekday(cctz::civil_day(origin_), rule.week_start);
  }

  // `time` is not before the start.
  std::int64_t number_of(cctz::civil_second time) const {
    return (in_months_ ? cctz::civil_month(time) - cctz::civil_month(origin_) : time - origin_) / size_;
  }

  cctz::civil_second beginning(std::int64_t number) const {
    return in_months_ ? cctz::civil_second(cctz::civil_month(origin_) + number * size_)
                      : origin_ + number * size_;
  }

 private:
  bool in_months_;
  std::int64_t size_;
  cctz::civil_second origin_;
};

// What a rule leaves unsaid is as at its start.
void complete_rule(RecurrenceRule& rule, cctz::civil_second start) {
  if (rule.frequency > RuleFrequency::secondly && rule.seconds.empty()) rule.seconds = {start.second()};
  if (rule.frequency > RuleFrequency::minutely && rule.minutes.empty()) rule.minutes = {start.minute()};
  if (rule.frequency > RuleFrequency::hourly && rule.hours.empty()) rule.hours = {start.hour()};
  if (!rule.weekdays.empty() || !rule.month_days.empty() || !rule.year_days.empty()) return;
  if (rule.frequency == RuleFrequency::weekly)
    rule.weekdays = {{cctz::get_weekday(cctz::civil_day(start)), 0}};
  if (rule.frequency >= RuleFrequency::monthly) rule.month_days = {start.day()};
  if (rule.frequency == RuleFrequency::yearly && rule.months.empty()) rule.months = {start.month()};
}

// Something's place in a row: 1 is the first from the start, and -1 the first from the end.
struct PlaceInRow {
  int from_start;
  int from_end;

  bool is_among(const std::set<int>& wanted) const {
    return wanted.empty() || wanted.contains(from_start) || wanted.contains(from_end);
  }
};

template <typename MonthOrYear>
PlaceInRow place_in(cctz::civil_day day) {
  const MonthOrYear whole(day);
  return {static_cast<int>(day - cctz::civil_day(whole)) + 1,
          static_cast<int>(day - cctz::civil_day(whole + 1))};
}

bool rule_takes_day(const RecurrenceRule& rule, cctz::civil_day day) {
  const PlaceInRow in_month = place_in<cctz::civil_month>(day);
  const PlaceInRow in_year = place_in<cctz::civil_year>(day);
  if (!in_month.is_among(rule.month_days) || !in_year.is_among(rule.year_days)) return false;
  const PlaceInRow place =
      rule.frequency == RuleFrequency::yearly && rule.months.empty() ? in_year : in_month;
  const auto takes = [&](int which) { return rule.weekdays.contains({cctz::get_weekday(day), which}); };
  return rule.weekdays.empty() || takes(0) || takes((place.from_start + 6) / 7) ||
         takes((place.from_end - 6) / 7);
}

// The hours, minutes or seconds to use: the rule's, unless the period is so short that it has its `own`.
std::set<int> clock_choices(const std::set<int>& wanted, bool has_own, int own) {
  if (!has_own) return wanted;
  return wanted.empty() || wanted.contains(own) ? std::set{own} : std::set<int>{};
}

// In seconds from midnight, for the period that starts at `begin`.
std::vector<int> times_of_day(const RecurrenceRule& rule, cctz::civil_second begin) {
  const auto hours = clock_choices(rule.hours, rule.frequency <= RuleFrequency::hourly, begin.hour());
  const auto minutes = clock_choices(rule.minutes, rule.frequency <= RuleFrequency::minutely, begin.minute());
  const auto seconds = clock_choices(rule.seconds, rule.frequency == RuleFrequency::secondly, begin.second());
  std::vector<int> times;
  for (const int hour : hours) {
    for (const int minute : minutes) {
      for (const int second : seconds) times.push_back((hour * 60 + minute) * 60 + second);
    }
  }
  return times;
}

// In order, for the period [begin, end).
std::vector<cctz::civil_second> times_in_period(const RecurrenceRule& rule, cctz::civil_second begin,
                                                cctz::civil_second end, DateAllowance& allowance) {
  const std::vector<int> each_day = times_of_day(rule, begin);
  std::vector<cctz::civil_second> times;
  for (cctz::civil_day day(begin); day < end; ++day) {
    allowance.spend(std::max<std::int64_t>(std::ssize(each_day), 1));
    if (!rule.months.empty() && !rule.months.contains(day.month())) {
      day = cctz::civil_day(cctz::civil_month(day) + 1) - 1;
    } else if (rule_takes_day(rule, day)) {
      for (const int time : each_day) times.push_back(cctz::civil_second(day) + time);
    }
  }
  return times;
}

}  // namespace

void DateAllowance::spend(std::int64_t dates) {
  left_ -= dates;
  if (left_ < 0) {
    throw BadInput(
        fmt::format("it repeats too often: the calendar passes the limit of {} dates to work through",
                    limits::calendar_dates));
  }
}

std::vector<cctz::civil_second> expand_rule(RecurrenceRule rule, cctz::civil_second start,
                                            cctz::civil_second first, cctz::civil_second last,
                                            DateAllowance& allowance) {
  // No zone is a whole day from UTC, and an UNTIL that is a date lasts for another.
  if (rule.until) last = std::min(last, rule.until->clock + whole_seconds(48h));
  std::vector<cctz::civil_second> found;
  if (start >= first && start <= last) found.push_back(start);

  complete_rule(rule, start);
  const RulePeriods periods(rule, start);
  std::int64_t period = periods.number_of(start);
  // With nothing to count, the past can be skipped.
  if (!rule.count && first > start)
    period += (periods.number_of(first) - period) / rule.interval * rule.interval;

  for (std::int64_t counted = 1; counted != rule.count && periods.beginning(period) <= last;
       period += rule.interval) {
    const auto times =
        times_in_period(rule, periods.beginning(period), periods.beginning(period + 1), allowance);
    const int size = static_cast<int>(times.size());
    for (int index = 0; index < size && counted != rule.count; ++index) {
      const cctz::civil_second time = times[index];
      if (time <= start || !PlaceInRow{index + 1, index - size}.is_among(rule.positions)) continue;
      ++counted;
      if (time >= first && time <= last) found.push_back(time);
    }
  }
  return found;
}

}  // namespace readback
