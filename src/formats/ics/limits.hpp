#pragma once

#include <cstddef>
#include <cstdint>

#include "base/limits.hpp"

// A calendar past these is refused.
namespace readback::limits {

inline constexpr std::size_t calendar_lines = 1'000'000;
inline constexpr std::size_t calendar_depth = 8;
// Dates that are listed, or that a rule has to try, in the whole file.
inline constexpr std::int64_t calendar_dates = 2'000'000;
// Of the period that was asked for.
inline constexpr std::size_t calendar_occurrences = 100'000;
inline constexpr std::size_t calendar_occurrence_bytes = 64 * mebibyte;

}  // namespace readback::limits
