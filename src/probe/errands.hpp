#pragma once

#include <span>

#include "probe/probe_call.hpp"

namespace readback::probe {

// What a probe asks over HTTP, before its streams and after them. Each waits for all its replies.

// Finds each call's address and token.
void gain_admission(const Scenario& scenario, std::span<ProbeCall> calls);

// Holds each call to the service's own session and records.
void check_records(const Scenario& scenario, std::span<ProbeCall> calls);

void clean_up(const Scenario& scenario, std::span<ProbeCall> calls);

}  // namespace readback::probe
