#pragma once

#include "base/json.hpp"
#include "oncall/rota.hpp"

namespace readback {

// Who is on call, as the API, the commands and the agent tools show it.

Json shift_report(const Shift& shift);
Json ladder_report(const Ladder& ladder, const OnCallSettings& settings, const Rota& rota, Instant now);
Json schedule_report(const Schedule& schedule, const Rota& rota, Instant now, Instant from, Instant until);

}  // namespace readback
