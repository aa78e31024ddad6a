#pragma once

#include <cstddef>
#include <string>

#include "base/json.hpp"

namespace readback {

inline constexpr std::size_t most_sample_bytes = std::size_t{32} * 1024;

// All that a model may see of a payload, as JSON text: its structure, times and plain words, with marks in
// place of whatever may be private. Lists and objects are cut to fit `most_sample_bytes`.
std::string redacted_sample(const Json& payload);

// The object or list in a string that holds JSON, as some senders wrap theirs. Otherwise null.
Json json_inside(const Json& value);

}  // namespace readback
