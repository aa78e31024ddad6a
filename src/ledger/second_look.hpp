#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/names.hpp"

namespace readback {

enum class Agreement { corroborated, contradicted, unanswered };
constexpr auto names_of(Agreement /*tag*/) {
  return std::array{"corroborated", "contradicted", "unanswered"};
}

struct Check {
  Agreement result = Agreement::unanswered;
  std::string reason;
};

// What one other record of a call says about an acknowledgement.
struct SourceLook {
  std::string source;
  Check same_call;
  Check same_acknowledgement;
};

// Part of the verdict rule. One contradiction outweighs any agreement, and silence is never agreement.
inline Agreement agreement_of(const std::vector<SourceLook>& sources) {
  Agreement overall = Agreement::unanswered;
  for (const SourceLook& source : sources) {
    const Agreement call = source.same_call.result;
    const Agreement words = source.same_acknowledgement.result;
    if (call == Agreement::contradicted || words == Agreement::contradicted) return Agreement::contradicted;
    if (call == Agreement::corroborated && words == Agreement::corroborated)
      overall = Agreement::corroborated;
  }
  return overall;
}

}  // namespace readback
