#pragma once

#include <optional>
#include <string>

#include "carriers/twilio/call_log.hpp"
#include "carriers/twilio/twiml.hpp"
#include "engine/parts.hpp"
#include "net/form.hpp"

namespace readback {

// A request that Twilio has signed. It may be a repeat, late or out of order.
struct Webhook {
  std::string operator[](std::string_view field) const { return form_value(fields, field); }

  Hook hook = Hook::voice;
  std::string intent;  // Empty on a call or text that comes to our number.
  int turn = 0;
  Form fields;
};

// Who we say that we are to somebody whom we cannot place.
struct House {
  std::string caller;
  std::string locale;
};

// What the webhooks' handlers work with, inside the writer's transaction.
struct Board {
  const TwilioSettings& settings() const { return *parts.carriers.settings.twilio; }
  TwilioLog log() const { return TwilioLog(parts.database); }
  Instant now() const { return parts.clock.now(); }

  const EngineParts& parts;
  const House& house;
};

// An intent with its call at Twilio.
struct TrackedCall {
  Intent intent;
  TwilioCall call;
};

// The call that `webhook` is about. The first webhook of a call that we placed ties it to its intent.
// Nothing when it is not one of ours.
std::optional<TrackedCall> track(const Board& board, const Webhook& webhook);

}  // namespace readback
