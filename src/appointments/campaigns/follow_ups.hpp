#pragma once

#include "appointments/campaigns/runner.hpp"

namespace readback {

// A call that settled nothing leaves a follow-up, which a person starts.

// Opens, counts or closes the follow-up that the recipient's call belongs to. `delay` is one that they asked
// for.
void note_try(Runner& runner, const Campaign& campaign, const Recipient& recipient,
              std::optional<Duration> delay);

// Drops those that the book has made pointless, and reopens those whose try ended without a call.
void tidy_follow_ups(Runner& runner);

// The same call again. It is neither saved nor started.
std::pair<Campaign, Recipient> next_try(const Runner& runner, const FollowUp& follow_up);

}  // namespace readback
