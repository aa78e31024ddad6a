#pragma once

#include <optional>

#include "review/heard_leg.hpp"
#include "review/leaves.hpp"

namespace readback::review {

// What a choice says that the person answered: by the tie's own values, or as a boolean, a yes or a no, or
// one of the judge's outcomes. Nothing for any other.
std::optional<Outcome> meaning_of(const Json& value, const Tie& tie);

// Has the judge decide a leaf that is tied. Nothing when its reading has no such thing, as for a name.
std::optional<Evidence> check_tied(const Leaf& leaf, std::span<const Leaf> result, const Tie& tie,
                                   const HeardLeg& leg);

}  // namespace readback::review
