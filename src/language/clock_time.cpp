#include "language/clock_time.hpp"

#include "language/numbers.hpp"

namespace readback {
namespace {

// "Quarter to", "ten past", "half": the minutes to add to the hour that follows.
std::optional<int> take_leading_minutes(Cursor& cursor) {
  Cursor ahead = cursor;
  const auto fraction = ahead.take(Term::fraction);
  const auto minutes = fraction ? fraction : take_number_between(ahead, 1, 29);
  if (!minutes) return std::nullopt;
  // Without its unit, "nine to five" is a range.
  if (!ahead.take(Term::minutes) && *minutes % 5 != 0) return std::nullopt;
  const bool before = ahead.take(Term::before).has_value();
  if (!before && !ahead.take(Term::past) && fraction != 30) return std::nullopt;
  if (ahead.number() == nullptr && !ahead.sees(Term::named_hour)) return std::nullopt;
  cursor = ahead;
  return before ? -*minutes : *minutes;
}

// "Thirty", "oh five", "y media", "moins le quart".
std::optional<int> take_trailing_minutes(Cursor& cursor, bool after_unit) {
  Cursor ahead = cursor;
  const bool minus = ahead.take(Term::minus).has_value();
  const bool announced = minus || ahead.take(Term::plus) || ahead.take(Term::zero) || after_unit;
  std::optional<int> minutes = announced ? ahead.take(Term::fraction) : std::nullopt;
  if (!minutes) {
    const bool two_digits = ahead.number() != nullptr && ahead.number()->digits == 2;
    minutes = take_number_between(ahead, two_digits ? 0 : announced ? 2 : 10, 59);
  }
  if (!minutes || ahead.sees(Term::month) || ahead.sees(Term::other_unit)) return std::nullopt;
  cursor = ahead;
  return minus ? -*minutes : *minutes;
}

}  // namespace

std::optional<ClockTime> take_clock_time(Cursor& cursor) {
  Cursor ahead = cursor;
  std::optional<int> offset = take_leading_minutes(ahead);
  const bool zero_padded =
      ahead.number() != nullptr && ahead.number()->digits == 2 && ahead.number()->value < 10;
  const auto named = ahead.take(Term::named_hour);
  const auto hour = named ? named : take_number_between(ahead, 0, 23);
  if (!hour || ahead.sees(Term::minutes) || ahead.sees(Term::other_unit)) return std::nullopt;

  bool has_unit = ahead.take(Term::o_clock).has_value();
  if (!offset) offset = take_trailing_minutes(ahead, has_unit);
  if (!has_unit && ahead.sees(Term::minutes)) return std::nullopt;
  has_unit = ahead.take(Term::o_clock) || has_unit;
  cursor = ahead;

  constexpr int day = 24 * 60;
  const int of_day = (*hour * 60 + offset.value_or(0) + day) % day;
  ClockTime time{.minutes = of_day % (day / 2), .bare = !named && !offset && !has_unit};
  if (named || *hour > 12 || *hour == 0 || zero_padded) time.half_day = of_day < day / 2 ? 0 : 12;
  return time;
}

}  // namespace readback
