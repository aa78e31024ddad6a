#pragma once

#include "net/http.hpp"
#include "probe/probe_call.hpp"

namespace readback::probe {

// What the service says of a call.
struct Statement {
  HttpResult session;
  HttpResult records;
};

inline bool is_absent(const HttpResult& result) { return result.response && result.response->status == 404; }

// Empty unless there is text or a number there.
std::string text_at(const Json& value, const Pointer& place);

// Whether there is no more to wait for.
bool is_complete(const Statement& statement, const Scenario& scenario, const ProbeCall& call);

// Adds its failures, warnings and soft figures to `call`.
void hold_to(const Statement& statement, const Scenario& scenario, ProbeCall& call);

}  // namespace readback::probe
