#include "language/when.hpp"

#include <utility>

#include "language/clock_time.hpp"
#include "language/numbers.hpp"

namespace readback {
namespace {

// Each function takes one part of a date if `when` still lacks it, and otherwise changes nothing.

bool take_part(Cursor& cursor, Term term, std::optional<int>& part) {
  if (part) return false;
  part = cursor.take(term);
  return part.has_value();
}

bool take_flag(Cursor& cursor, Term term, bool& flag) {
  if (flag) return false;
  flag = cursor.take(term).has_value();
  return flag;
}

std::optional<Number> take_day_number(Cursor& cursor) {
  const auto number = take_number(cursor);
  // "The nine thirty" is a time.
  const bool is_hour = cursor.number() != nullptr && number && !number->ordinal && number->value <= 12 &&
                       cursor.number()->value >= 15 && cursor.number()->value < 60;
  const bool is_count =
      is_hour || cursor.sees(Term::minutes) || cursor.sees(Term::o_clock) || cursor.sees(Term::other_unit);

  return number && number->value >= 1 && number->value <= 31 && !is_count ? number : std::nullopt;
}

bool take_day_of_month(Cursor& cursor, When& when) {
  if (when.day) return false;
  Cursor ahead = cursor;
  std::optional<int> month = ahead.take(Term::month);
  const bool has_article = ahead.take(Term::the).has_value();
  const auto number = take_day_number(ahead);
  if (!number) return false;
  if (Cursor linked = ahead; !month) {
    linked.take(Term::of);
    month = linked.take(Term::month);
    if (month) ahead = linked;
  }
  // "Martes 20 a las cuatro" is a day, and "Tuesday 4 pm" is not.
  const bool after_weekday =
      when.weekday && (when.clock || (ahead.sees(Term::at) && !ahead.sees(Term::half_day)));
  const bool is_ordinal = number->ordinal && (number->digits > 0 || when.weekday);
  // "The first" is more often a choice than a date.
  const bool is_announced = has_article && (number->value > (number->ordinal ? 2 : 1) || number->digits > 0);
  if (!month && !after_weekday && !is_ordinal && !is_announced) return false;
  if (month) take_number_between(ahead, 2000, 2999);
  when.day = number->value;
  when.month = month;
  cursor = ahead;
  return true;
}

bool take_time_of_day(Cursor& cursor, When& when) {
  if (when.names_time()) return false;
  Cursor ahead = cursor;
  const bool announced = ahead.take(Term::at).has_value();
  const auto time = take_clock_time(ahead);
  if (!time) return false;
  if (time->bare && !announced && !ahead.sees(Term::half_day) && !ahead.sees(Term::today_half)) {
    // In "the Thursday one", "one" is no hour.
    if ((time->minutes == 60 && cursor.number()->digits == 0) || (!when.names_day() && !when.half_day)) {
      return false;
    }
  }
  when.clock = time->minutes;
  if (time->half_day) when.half_day = time->half_day;
  cursor = ahead;
  return true;
}

bool take_half_day(Cursor& cursor, When& when) {
  Cursor ahead = cursor;
  const auto of_today = when.names_day() ? std::nullopt : ahead.take(Term::today_half);
  const auto half_day = of_today ? of_today : ahead.take(Term::half_day);
  if (!half_day) return false;
  // A lone "am" is the verb.
  if (ahead.taken() == cursor.taken() + 1 && *half_day == 0 && when == When{}) return false;
  if (of_today) when.days_ahead = 0;
  if (!when.half_day) when.half_day = half_day;
  cursor = ahead;
  return true;
}

bool take_weekday(Cursor& cursor, When& when) {
  Cursor ahead = cursor;
  ahead.take(Term::the);
  const bool next = ahead.take(Term::next).has_value();
  if (!take_part(ahead, Term::weekday, when.weekday)) return false;
  // The "next" of "Tuesday next week" belongs to the week.
  when.next = next || (!ahead.sees(Term::weeks_ahead) && ahead.take(Term::next));
  cursor = ahead;
  return true;
}

bool take_vague(Cursor& cursor, When& when) {
  Cursor ahead = cursor;
  // "In March" is vague, and "in March 2nd" is not.
  if (!ahead.take(Term::vague) || (ahead.number() != nullptr && ahead.number()->digits > 0)) return false;
  when.vague = true;
  cursor = ahead;
  return true;
}

bool take_any_part(Cursor& cursor, When& when) {
  return take_half_day(cursor, when) || take_part(cursor, Term::weeks_ahead, when.weeks_ahead) ||
         take_part(cursor, Term::weeks_later, when.weeks_later) || take_weekday(cursor, when) ||
         (!when.weekday && !when.day && take_part(cursor, Term::days_ahead, when.days_ahead)) ||
         take_day_of_month(cursor, when) || take_time_of_day(cursor, when) ||
         take_flag(cursor, Term::same_time, when.same_time) ||
         take_flag(cursor, Term::same_day, when.same_day) || take_vague(cursor, when);
}

}  // namespace

std::optional<When> take_when(Cursor& cursor) {
  constexpr int most_parts = 10;
  constexpr int most_links = 2;
  When when;
  if (!take_any_part(cursor, when)) return std::nullopt;
  for (int part = 1; part < most_parts; ++part) {
    Cursor ahead = cursor;
    for (int links = 0; !take_any_part(ahead, when); ++links) {
      if (links == most_links || !ahead.take(Term::link)) return when;
    }
    cursor = ahead;
  }
  return when;
}

}  // namespace readback
