#pragma once

#include <string>
#include <vector>

#include "oncall/alert.hpp"

namespace readback {

// What a draft makes of one alert.
struct TrialAlert {
  bool resolved = false;
  AlertText text;
};
READBACK_JSON_MEMBERS(TrialAlert, resolved, text)

struct MappingTrial {
  std::string rejection;  // Empty for a valid mapping. It holds nothing of the payload that `sample` lacks.
  std::vector<TrialAlert> alerts;
};
READBACK_JSON_MEMBERS(MappingTrial, rejection, alerts)

// Has the real loader run `program` on `payload`, of which `sample` is the redacted form.
MappingTrial try_mapping(const std::string& program, const std::string& payload, const std::string& sample,
                         const NumberMask& mask);

}  // namespace readback
