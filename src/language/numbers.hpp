#pragma once

#include <optional>

#include "language/terms.hpp"

namespace readback {

struct Number {
  int value = 0;
  bool ordinal = false;  // "Fourth", "4th".
  int digits = 0;        // How many, when it was written in digits.
};

// Takes one number: digits, or words up to 999 ("a hundred and five", "treinta y cinco", "quatre-vingt-dix").
// Like every reader of this folder, it leaves the cursor alone when it finds none.
std::optional<Number> take_number(Cursor& cursor);

// The same, if it is a cardinal from `least` to `most`.
std::optional<int> take_number_between(Cursor& cursor, int least, int most);

}  // namespace readback
