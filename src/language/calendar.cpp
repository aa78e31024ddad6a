#include "language/calendar.hpp"

namespace readback {
namespace {

int weekday_of(cctz::civil_day day) { return static_cast<int>(cctz::get_weekday(day)); }
cctz::civil_day monday_of(cctz::civil_day day) { return day - weekday_of(day); }
cctz::civil_day weeks_after(cctz::civil_day day, int weeks) { return day + cctz::diff_t{7} * weeks; }

// The first such day of a month from `today` on.
std::optional<cctz::civil_day> day_of_month(const When& when, cctz::civil_day today) {
  for (int ahead = 0; ahead <= 12; ++ahead) {
    const cctz::civil_month month = cctz::civil_month(today) + ahead;
    const cctz::civil_day day(month.year(), month.month(), *when.day);
    if (day >= today && day.day() == *when.day && when.month.value_or(day.month()) == day.month()) return day;
  }
  return std::nullopt;
}

// Appointments fall in the daytime, so only seven o'clock can be either.
std::optional<int> likely_half_day(int clock) {
  const int hour = clock / 60;
  return hour == 7 ? std::nullopt : std::optional(hour < 7 ? 12 : 0);
}

bool differ(const std::optional<int>& one, const std::optional<int>& other) {
  return one && other && one != other;
}

void fill(std::optional<int>& part, const std::optional<int>& from) {
  if (!part) part = from;
}

bool same_day_fits(const When& mention, const When& known) {
  if (mention.vague || (mention.weeks_later && !known.weeks_later)) return false;
  if (mention.next && !known.next && known.weeks_ahead == 0) return false;
  return !differ(mention.weekday, known.weekday) && !differ(mention.day, known.day) &&
         !differ(mention.month, known.month) && !differ(mention.days_ahead, known.days_ahead) &&
         !differ(mention.weeks_ahead, known.weeks_ahead);
}

}  // namespace

std::optional<cctz::civil_day> Calendar::day_of_week(const When& when, cctz::civil_day today) const {
  if (when.weeks_ahead) return weeks_after(monday_of(today), *when.weeks_ahead) + *when.weekday;
  const cctz::civil_day coming = cctz::next_weekday(today, static_cast<cctz::weekday>(*when.weekday));
  if (when.next && monday_of(coming) == monday_of(today)) return std::nullopt;
  return coming;
}

std::optional<cctz::civil_day> Calendar::day_of(const When& when) const {
  if (!now_ || when.vague) return std::nullopt;
  const cctz::civil_day today(*now_);
  if (when.days_ahead) return today + *when.days_ahead;
  if (when.day) return day_of_month(when, today);
  if (when.weeks_later || when.same_day) {
    if (!discussed_) return std::nullopt;
    const cctz::civil_day from(*discussed_);
    const int weeks = when.weeks_later.value_or(when.weeks_ahead.value_or(0));
    const cctz::civil_day monday = weeks_after(monday_of(when.weeks_ahead ? today : from), weeks);
    if (when.weekday || when.same_day || when.same_time) {
      return monday + when.weekday.value_or(weekday_of(from));
    }
  }
  return when.weekday ? day_of_week(when, today) : std::nullopt;
}

void Calendar::describe_day(cctz::civil_day day, When& when) const {
  fill(when.weekday, weekday_of(day));
  fill(when.day, day.day());
  fill(when.month, day.month());
  if (!now_) return;
  const cctz::civil_day today(*now_);
  fill(when.days_ahead, static_cast<int>(day - today));
  fill(when.weeks_ahead, static_cast<int>(monday_of(day) - monday_of(today)) / 7);
}

When Calendar::describe(cctz::civil_minute time) const {
  When when{.clock = time.hour() % 12 * 60 + time.minute(), .half_day = time.hour() / 12 * 12};
  describe_day(cctz::civil_day(time), when);
  return when;
}

When Calendar::complete(When when) const {
  if (const auto day = day_of(when)) describe_day(*day, when);
  if (when.same_time && !when.clock && discussed_) {
    const When discussed = describe(*discussed_);
    when.clock = discussed.clock;
    when.half_day = discussed.half_day;
  }
  return when;
}

std::optional<cctz::civil_minute> Calendar::place(const When& when) const {
  const When whole = complete(when);
  const auto day = day_of(whole);
  if (!day || !whole.clock) return std::nullopt;
  const auto half_day = whole.half_day ? whole.half_day : likely_half_day(*whole.clock);
  if (!half_day) return std::nullopt;
  const cctz::civil_minute time = cctz::civil_minute(*day) + (*half_day * 60 + *whole.clock);
  const When actual = describe(time);
  if (time < *now_ || differ(whole.weekday, actual.weekday) || differ(whole.day, actual.day)) {
    return std::nullopt;
  }
  return time;
}

bool fits(const When& mention, const When& known) {
  const auto half_day =
      known.half_day || !known.clock || mention.clock ? known.half_day : likely_half_day(*known.clock);
  return same_day_fits(mention, known) && !differ(mention.clock, known.clock) &&
         !differ(mention.half_day, half_day);
}

When inherit(When mention, const When& earlier) {
  const bool same_day = same_day_fits(mention, earlier);
  if (same_day) {
    fill(mention.weekday, earlier.weekday);
    fill(mention.day, earlier.day);
    fill(mention.month, earlier.month);
    fill(mention.days_ahead, earlier.days_ahead);
    fill(mention.weeks_later, earlier.weeks_later);
    mention.next = mention.next || earlier.next;
    mention.same_day = mention.same_day || earlier.same_day;
    fill(mention.weeks_ahead, earlier.weeks_ahead);
  }
  if (same_day && !differ(mention.clock, earlier.clock) && !differ(mention.half_day, earlier.half_day)) {
    // "Anything in the afternoon?" "Only nine thirty." That may be either nine thirty.
    const bool is_unlikely = mention.clock && !mention.half_day && !earlier.clock &&
                             differ(likely_half_day(*mention.clock), earlier.half_day);
    mention.vague = mention.vague || is_unlikely;
    fill(mention.clock, earlier.clock);
    fill(mention.half_day, earlier.half_day);
  }
  return mention;
}

}  // namespace readback
