#pragma once

#include <string>

#include "base/json.hpp"
#include "base/terminal.hpp"
#include "ledger/ledger.hpp"

// Paging in words, for a terminal. Each function returns whole lines.
namespace readback {

// One step of an incident. Empty for a record that adds nothing to the story.
std::string narrate(const Record& record, bool opens_incident, const Terminal& terminal);

// The verdict of an `incident_report`, with what must be said beside it.
std::string narrate_verdict(const Json& report, const Terminal& terminal);

}  // namespace readback
