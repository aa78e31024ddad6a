#include "language/durations.hpp"

#include "language/numbers.hpp"

namespace readback {
namespace {

constexpr int largest_count = 9999;

// A duration, and the minutes in the unit that it was counted in.
struct Amount {
  SpokenDuration duration;
  int scale = 1;
};

// What follows whole hours: "and a half", "and ten minutes", "30".
int take_minutes_after_hours(Cursor& cursor) {
  Cursor ahead = cursor;
  ahead.take(Term::plus);
  std::optional<int> minutes = ahead.take(Term::fraction);
  if (!minutes) minutes = take_number_between(ahead, 5, 59);
  if (!minutes || ahead.sees(Term::hours) || ahead.sees(Term::other_unit)) return 0;
  ahead.take(Term::minutes);
  cursor = ahead;
  return *minutes;
}

// What follows a count, in sixtieths: the ".5" of "1.5", or "and a half". Negative when it is no whole
// number.
int take_sixtieths(Cursor& cursor) {
  const Token* decimals = cursor.number();
  if (decimals != nullptr && (decimals->joiner == '.' || decimals->joiner == ',')) {
    cursor.advance();
    if (decimals->digits > 2) return -1;
    const int hundredths = decimals->digits == 1 ? decimals->value * 10 : decimals->value;
    return hundredths % 5 == 0 ? hundredths * 60 / 100 : -1;
  }
  Cursor ahead = cursor;
  const auto fraction = ahead.take(Term::plus) ? ahead.take(Term::fraction) : std::nullopt;
  if (fraction) cursor = ahead;
  return fraction.value_or(0);
}

// A number, or one spelled out to tell it from its neighbour: "four zero", "one five". "Two three" is a
// range.
std::optional<int> take_count(Cursor& cursor) {
  const auto count = take_number_between(cursor, 0, largest_count);
  const Token* next = cursor.number();
  if (!count || *count > 9 || next == nullptr || next->digits > 0) return count;
  Cursor ahead = cursor;
  ahead.advance();
  const bool is_teen = *count == 1 && next->value <= 9 && (next->value > 3 || !ahead.sees(Term::minutes));
  if (next->value != 0 && !is_teen) return count;
  cursor = ahead;
  return *count * 10 + next->value;
}

std::optional<Amount> take_amount(Cursor& cursor) {
  if (const auto span = cursor.take(Term::span)) {
    const bool is_hour = *span == 60;
    return Amount{{*span + (is_hour ? take_minutes_after_hours(cursor) : 0), SpokenDuration::Unit::time},
                  is_hour ? 60 : 1};
  }
  const auto count = take_count(cursor);
  if (!count) return std::nullopt;
  const int sixtieths = take_sixtieths(cursor);
  Cursor ahead = cursor;
  ahead.take(Term::padding);
  Amount amount{{*count, sixtieths == 0 ? SpokenDuration::Unit::time : SpokenDuration::Unit::other}};
  if (sixtieths >= 0 && ahead.take(Term::hours)) {
    amount = {{*count * 60 + sixtieths + take_minutes_after_hours(ahead), SpokenDuration::Unit::time}, 60};
  } else if (ahead.take(Term::other_unit)) {
    amount.duration.unit = SpokenDuration::Unit::other;
  } else if (!ahead.take(Term::minutes)) {
    if (sixtieths == 0) amount.duration.unit = SpokenDuration::Unit::none;
    return amount;
  }
  cursor = ahead;
  return amount;
}

}  // namespace

std::optional<SpokenDuration> take_single_duration(Cursor& cursor) {
  const auto amount = take_amount(cursor);
  return amount ? std::optional(amount->duration) : std::nullopt;
}

std::optional<SpokenDuration> take_duration(Cursor& cursor) {
  const auto lower = take_amount(cursor);
  if (!lower) return std::nullopt;

  // "Fifteen, twenty minutes" is a range with no word to link it; "ten minutes, twenty" may be a correction.
  Cursor ahead = cursor;
  const bool linked = ahead.take(Term::range) || ahead.take(Term::plus);
  if (!linked && lower->duration.unit != SpokenDuration::Unit::none) return lower->duration;
  auto upper = take_amount(ahead);
  if (!upper) return lower->duration;
  if (upper->duration.unit == SpokenDuration::Unit::none) {
    upper->duration = {upper->duration.minutes * lower->scale, lower->duration.unit};
  }
  const bool is_far = !linked && upper->duration.minutes > 3 * lower->duration.minutes;
  if (upper->duration.minutes < lower->duration.minutes || is_far) return lower->duration;
  cursor = ahead;
  return upper->duration;
}

}  // namespace readback
