#pragma once

#include <vector>

#include "engine/intent.hpp"
#include "engine/progress.hpp"
#include "judge/judge.hpp"

namespace readback {

// What a call amounts to. Its transcript is redacted first, so that nothing which is judged, quoted or
// stored holds a card, ID or phone number.
Attempt hear(const Intent& intent, Conclusion conclusion, const Judge& judge, const NumberMask& mask);

// What the operator must be told about an attempt, whatever its job.
std::vector<Notice> notices_about(const Attempt& attempt, Result result);

}  // namespace readback
