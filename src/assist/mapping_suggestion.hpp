#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assist/gemini.hpp"
#include "assist/mapping_trial.hpp"

namespace readback {

struct MappingSuggestion {
  std::optional<std::string> program;   // Only if it is valid.
  std::vector<TrialAlert> alerts;       // What it makes of the payload.
  std::vector<std::string> rejections;  // Why each draft before it was not.
};

// Asks for a mapping, and once more if the first is rejected. The model sees only a redacted sample. Throws
// BadInput, naming `origin`, when `payload` is nothing to map, and whatever Gemini throws.
MappingSuggestion suggest_mapping(Gemini& gemini, const std::string& payload, const std::string& origin,
                                  const NumberMask& mask);

}  // namespace readback
