#pragma once

#include "appointments/campaigns/campaign.hpp"
#include "ledger/verdict.hpp"

namespace readback {

// What a call that rang means for the book, before the book is asked. Pure.
struct CallOutcome {
  Progress progress = Progress::unclear;
  std::optional<Review> review;
  std::optional<cctz::civil_minute> agreed;
  // One of the readers has them taking the very slot that the call was about.
  bool may_have_taken_slot = false;
};

// `has_appointment` is whether another time would move one of theirs.
CallOutcome outcome_of(CampaignKind kind, const Attempt& attempt, Result result, bool has_appointment);

}  // namespace readback
