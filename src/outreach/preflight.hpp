#pragma once

#include "outreach/roster.hpp"
#include "outreach/settings.hpp"

namespace readback::outreach {

// What a run would do. It stores nothing, and dials nobody.
Json preflight_report(const OutreachEvent& event, const Roster& roster, const OutreachSettings& settings,
                      const CarrierSettings& carriers, std::optional<int> lines, Instant now);

// All of it but the bad rows.
std::string preflight_in_words(const Json& report);

}  // namespace readback::outreach
