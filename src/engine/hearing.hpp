#pragma once

#include <vector>

#include "engine/intent.hpp"
#include "engine/progress.hpp"
#include "judge/judge.hpp"

namespace readback {

// What a call amounts to. Its transcript is redacted first, so that nothing which is judged, quoted or
// stored holds a card, ID or phone number.
Attempt hear(const Intent& intent, Conclusion conclusion, const Judge& judge, const NumberMask& mask);

Transcript redacted(Transcript transcript, const NumberMask& mask, Ask ask);

// For each case that a call covers, whether its answer holds for it. On a call about several, a yes holds
// only for those whose words the agent spoke.
std::vector<bool> which_were_named(const std::vector<Cover>& covers, const Attempt& attempt);

// All of one speaker's, as `plain_words` gives them.
std::string plain_words_of(const Transcript& transcript, Speaker speaker);

// What the operator must be told about an attempt, whatever its job.
std::vector<Notice> notices_about(const Attempt& attempt, Result result);

Notice opt_out_notice(const std::string& person);

}  // namespace readback
