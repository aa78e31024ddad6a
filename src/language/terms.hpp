#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "base/names.hpp"
#include "language/token.hpp"
#include "language/vocabulary.hpp"

namespace readback {

// The parts from which numbers, durations and dates are built. words/*/time.txt spells them.
enum class Term {
  span,             // A duration with a name of its own, in minutes: "half an hour".
  minutes,          // The unit.
  hours,            // The unit.
  other_unit,       // Makes its number no count of minutes: "percent", "days".
  one,              // "An", before "hour".
  padding,          // May stand between a number and its unit: "ten more minutes".
  plus,             // "And".
  fraction,         // Of an hour, in minutes: "quarter".
  range,            // "Five to ten", "five or ten".
  past,             // "Ten past two".
  before,           // "Ten to two".
  minus,            // "Deux heures moins dix".
  o_clock,          // Marks a number as an hour.
  named_hour,       // "Noon".
  half_day,         // 0 before noon and 12 after: "p.m.", "in the morning".
  today_half,       // The same, of today: "tonight".
  at,               // Announces an hour.
  the,              // Announces a day of the month.
  link,             // Joins the parts of a date: "on", "of".
  of,               // Joins a day to its month.
  ordinal_mark,     // The "th" of "14th".
  weekday,          // From 0 for Monday.
  month,            // From 1.
  days_ahead,       // "Tomorrow".
  weeks_ahead,      // "Next week".
  weeks_later,      // Counted from the date under discussion: "the week after".
  next,             // "Next Tuesday".
  same_time,        // As the time under discussion.
  same_day,         // As the date under discussion.
  vague,            // A time that no calendar can place: "next month".
  zero,             // The "oh" of "nine oh five".
  repeat,           // "Double five".
  digit_separator,  // "Dash", in a dictated number.
};
constexpr auto names_of(Term /*tag*/) {
  return std::array{"span",        "minutes",     "hours",          "other_unit", "one",      "padding",
                    "plus",        "fraction",    "range",          "past",       "before",   "minus",
                    "o_clock",     "named_hour",  "half_day",       "today_half", "at",       "the",
                    "link",        "of",          "ordinal_mark",   "weekday",    "month",    "days_ahead",
                    "weeks_ahead", "weeks_later", "next",           "same_time",  "same_day", "vague",
                    "zero",        "repeat",      "digit_separator"};
}

// The spellings, numbers and terms of every language. Tokens given to a Cursor come from it or from a copy.
const Vocabulary& base_vocabulary();

constexpr std::uint64_t bit_of(Term term) { return std::uint64_t{1} << static_cast<unsigned>(term); }

// Further bits of Token::terms.
inline constexpr std::uint64_t names_time_alone = std::uint64_t{1} << 62U;  // "Friday", but not "the".
inline constexpr std::uint64_t continues_term = std::uint64_t{1} << 63U;    // The second word of one.

// Whether a number, a duration or a date can start `tokens`. Far cheaper than trying to read one.
inline bool may_start_quantity(Tokens tokens) {
  const auto starts_one = [](const Token& token) {
    return token.kind == symbol::number || (token.terms & names_time_alone) != 0;
  };
  if (starts_one(tokens[0])) return true;
  constexpr std::uint64_t goes_on = continues_term | bit_of(Term::next) | bit_of(Term::fraction);
  return tokens[0].terms != 0 && tokens.size() > 1 &&
         (starts_one(tokens[1]) || (tokens[1].terms & goes_on) != 0);
}

// A place in some tokens. Copy it to try a reading, and assign the copy back to keep it.
class Cursor {
 public:
  explicit Cursor(Tokens tokens) : tokens_(tokens) {}

  std::size_t taken() const { return at_; }
  // The next token if it is a number, or else null.
  const Token* number() const {
    return at_ < tokens_.size() && tokens_[at_].kind == symbol::number ? &tokens_[at_] : nullptr;
  }
  void advance() { ++at_; }

  // Moves past `term` if it comes next, and returns its value.
  std::optional<int> take(Term term) {
    const bool may_come = at_ < tokens_.size() && (tokens_[at_].terms & bit_of(term)) != 0;
    return may_come ? take_spelling(term) : std::nullopt;
  }
  bool sees(Term term) const { return Cursor(*this).take(term).has_value(); }

 private:
  // Kept apart, so that `take` stays small enough to be inlined.
  [[gnu::noinline]] std::optional<int> take_spelling(Term term);

  Tokens tokens_;
  std::size_t at_ = 0;
};

}  // namespace readback
