#include "language/numbers.hpp"

namespace readback {
namespace {

// Adds the next number word, which may follow an "and", if it is from 1 to `most`.
bool add_word(Cursor& cursor, Number& number, int most) {
  Cursor ahead = cursor;
  ahead.take(Term::plus);
  const Token* word = ahead.number();
  if (number.ordinal || word == nullptr || word->digits > 0 || word->value < 1 || word->value > most) {
    return false;
  }
  ahead.advance();
  // "Forty, four zero" spells its number out.
  if (ahead.number() != nullptr && ahead.number()->value == 0 && !word->ordinal &&
      number.value == word->value * 10) {
    return false;
  }
  number.value += word->value;
  number.ordinal = word->ordinal;
  cursor = ahead;
  return true;
}

}  // namespace

std::optional<Number> take_number(Cursor& cursor) {
  Cursor ahead = cursor;
  const bool has_article = ahead.number() == nullptr && ahead.take(Term::one);
  const Token* first = ahead.number();
  if (first == nullptr || (has_article && (first->value != 100 || first->digits > 0))) return std::nullopt;
  ahead.advance();
  cursor = ahead;

  Number number{.value = first->value, .ordinal = first->ordinal, .digits = first->digits};
  if (number.digits > 0) {
    number.ordinal = cursor.take(Term::ordinal_mark).has_value();
    return number;
  }
  const Token* second = cursor.number();
  if (number.value > 0 && number.value < 10 && second != nullptr && second->digits == 0 &&
      second->value == 100) {
    number.value *= 100;
    cursor.advance();
  }
  if (number.value >= 100) add_word(cursor, number, 99);
  // French counts on to nineteen after sixty and eighty.
  const int tens = number.value % 100;
  if (tens >= 20 && tens % 10 == 0) add_word(cursor, number, tens == 60 || tens == 80 ? 19 : 9);
  return number;
}

std::optional<int> take_number_between(Cursor& cursor, int least, int most) {
  Cursor ahead = cursor;
  const auto number = take_number(ahead);
  if (!number || number->ordinal || number->value < least || number->value > most) return std::nullopt;
  cursor = ahead;
  return number->value;
}

}  // namespace readback
