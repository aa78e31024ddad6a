#pragma once

#include <array>

#include "base/names.hpp"

namespace readback {

// Whether calls reach scripted people or real ones.
enum class Mode { sandbox, live };
constexpr auto names_of(Mode /*tag*/) { return std::array{"sandbox", "live"}; }

}  // namespace readback
