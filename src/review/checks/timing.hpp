#pragma once

#include <optional>
#include <span>

#include "review/heard_leg.hpp"

namespace readback::review {

// Nothing unless some reply of the agent has offsets. It uses end times only when every such reply has them.
std::optional<Timing> measure_timing(std::span<const HeardLeg> legs);

}  // namespace readback::review
