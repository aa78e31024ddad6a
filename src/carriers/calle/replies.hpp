#pragma once

#include <variant>
#include <vector>

#include "calls/calle_call.hpp"
#include "carriers/carrier.hpp"
#include "net/http.hpp"

// What CALL-E's replies mean. Pure.
namespace readback {

enum class CalleRequest { create, read, cancel };

// The call in a good reply; for any other reply, or none, what follows from it.
std::variant<CalleCall, Report> read_calle_reply(CalleRequest request, const HttpResult& result);

// Whether the call looks like a hang-up that never rang, which only its events can disprove.
bool needs_events(const CalleCall& call);

// What `call` means for the intent behind `ticket`.
Report report_on_calle_call(const CalleCall& call, const CallTicket& ticket,
                            const std::vector<CalleEvent>& events);

}  // namespace readback
