#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"

namespace readback {

enum class Speaker { bot, user, unknown };
constexpr auto names_of(Speaker /*tag*/) { return std::array{"bot", "user", "unknown"}; }

struct Turn {
  Speaker speaker = Speaker::unknown;
  std::string text;
  std::optional<int> offset_seconds;
};

using Transcript = std::vector<Turn>;

}  // namespace readback
