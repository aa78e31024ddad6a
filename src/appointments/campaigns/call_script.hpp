#pragma once

#include <string>
#include <vector>

#include "appointments/book/diary.hpp"
#include "appointments/campaigns/campaign.hpp"
#include "calls/script.hpp"

namespace readback {

// The lines in scripts/, for a language that a call can be in.
Setting campaign_lines(const std::string& language);

std::string usual_message(CampaignKind kind, const std::string& language);

// Throws BadInput, with only the cause, unless it can be a campaign's message.
void check_message(const std::string& message);

// `about` is the start of the slot or appointment that the call is about, if there is one.
Script write_campaign_call(const Practice& practice, const Campaign& campaign, const Person& person,
                           std::optional<Instant> about, const std::vector<Slot>& offers);

}  // namespace readback
