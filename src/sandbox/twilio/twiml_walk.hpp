#pragma once

#include <functional>
#include <optional>
#include <string>

#include "sandbox/fake_call.hpp"
#include "sandbox/twilio/leg.hpp"

namespace readback {

// Joins a bridge's leg to the number in a <Dial>, and gives the call that follows. Nothing for a number that
// nobody has.
using Connect = std::function<std::optional<FakeCall>(Leg&, const std::string& number)>;

// Runs a TwiML document on `leg`, up to the verb that needs another request or ends the call. Throws BadInput
// on what Twilio would refuse.
void walk_twiml(Leg& leg, const std::string& twiml, Instant now, const Connect& connect);

}  // namespace readback
