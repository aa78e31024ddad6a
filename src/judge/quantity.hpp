#pragma once

#include <cstddef>
#include <optional>

#include "judge/family.hpp"
#include "judge/reading.hpp"
#include "language/durations.hpp"
#include "language/when.hpp"

namespace readback {

// A duration or a date, whichever the words are.
struct Quantity {
  std::size_t length = 0;  // In tokens. Zero when there is neither.
  std::optional<SpokenDuration> duration;
  std::optional<When> when;
  bool is_bare_hour = false;  // `when` is a lone number, which is a time only if its neighbours say so.
};

// What starts `tokens`. Words that can be both ("deux heures", "five to ten") are a date in a booking, unless
// they follow a word such as "in".
Quantity read_quantity(Tokens tokens, Ask ask, Family previous = Family::edge);

}  // namespace readback
