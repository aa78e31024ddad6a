#pragma once

#include <span>

#include "probe/probe_call.hpp"

namespace readback::probe {

// Plays Twilio's part in each call that has not failed yet, side by side and in real time, on this thread.
void hold_calls(const Scenario& scenario, std::span<ProbeCall> calls, const ShouldStop& should_stop);

// Opens a second stream just as `call` did, and fails the call if the service speaks to it and stays.
void replay_token(const Scenario& scenario, ProbeCall& call);

}  // namespace readback::probe
