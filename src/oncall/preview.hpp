#pragma once

#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/terminal.hpp"
#include "oncall/rota.hpp"

namespace readback {

// For each group of `alerts` that fires: whom it would ring at `time`, masked, and what each would hear.
std::vector<Json> preview_pages(const std::vector<Alert>& alerts, const OnCallSettings& settings,
                                const People& people, const CarrierSettings& carriers, const Rota& rota,
                                Instant time);

// One of those, as lines for a terminal.
std::string narrate_preview(const Json& preview, const Terminal& terminal);

// A sentence for each person on a ladder whom none of its carriers is known to reach.
std::vector<std::string> unreachable_people(const OnCallSettings& settings, const People& people,
                                            const CarrierSettings& carriers);

}  // namespace readback
