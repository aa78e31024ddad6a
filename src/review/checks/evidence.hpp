#pragma once

#include <span>
#include <vector>

#include "review/heard_leg.hpp"

namespace readback::review {

// Each leaf of the call's results, against the last attempt at which its recipient spoke. `every_field` ties
// those that the rules do not. Throws BadInput when there are too many.
std::vector<Evidence> gather_evidence(const CallRecord& call, std::span<const HeardLeg> legs,
                                      const Rules& rules, const std::optional<Tie>& every_field);

}  // namespace readback::review
