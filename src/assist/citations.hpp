#pragma once

#include "assist/gemini.hpp"
#include "review/review.hpp"

namespace readback {

// Asks the model to point to a turn for each field, and keeps the citations whose words stand in that turn.
// It sees only redacted text, and touches nothing but `Evidence::citation`. Throws when the model gives no
// answer.
void add_citations(Gemini& gemini, review::Review& review);

}  // namespace readback
