#pragma once

#include "carriers/carrier.hpp"
#include "carriers/twilio/call_log.hpp"
#include "carriers/twilio/rest.hpp"

namespace readback {

// What Twilio's replies mean. Pure.

// A reply to a create that gave no call.
Report after_failed_twilio_create(const TwilioReply& reply);
Report after_failed_twilio_read(const TwilioReply& reply);

TwilioStatus status_of(const Json& call);

// How a call with a final status ended. `rang` is whether a callback said that it was ringing.
report::Ended ending_of(const TwilioStatus& status, bool rang);

// The call in a list that must be the one whose create got no reply. Null when there is none, or several may
// be.
const Json* match_lost_call(const Json& calls, const CallTicket& ticket, Duration request_timeout);

}  // namespace readback
