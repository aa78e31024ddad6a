#pragma once

#include <array>

#include "base/names.hpp"

namespace readback {

// How far a call got.
enum class Reach {
  answered,
  // Theirs: the try counts.
  no_answer,
  busy,
  rejected,
  // Ours: the person is untouched.
  never_rang,
  // It may have rung.
  unknown,
};
constexpr auto names_of(Reach /*tag*/) {
  return std::array{"answered", "no_answer", "busy", "rejected", "never_rang", "unknown"};
}

}  // namespace readback
