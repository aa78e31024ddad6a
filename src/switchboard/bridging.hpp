#pragma once

#include "switchboard/webhook.hpp"

namespace readback {

// The calls on which CALL-E's agent speaks, and Twilio only carries and transcribes.

// Whether a new call is one for the bridge, and not a person ringing back.
bool is_for_bridge(const Board& board, const Webhook& webhook);

// Connects it to the person whom CALL-E has been asked to ring, and rejects it when there is none.
HttpResponse answer_bridge(const Board& board, const Webhook& webhook);

HttpResponse take_bridge_webhook(const Board& board, const Webhook& webhook, TrackedCall tracked);

}  // namespace readback
