#pragma once

#include <vector>

#include "review/heard_leg.hpp"

namespace readback::review {

// What the result says of the person's answer, for an agent that told them it was recorded.
enum class Recorded { nothing, a_refusal, something };

// Adds how the agent behaved in one leg.
void check_compliance(const HeardLeg& leg, Recorded recorded, Compliance& compliance,
                      std::vector<Finding>& findings);

}  // namespace readback::review
