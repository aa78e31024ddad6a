#pragma once

#include "switchboard/webhook.hpp"

namespace readback {

// The calls on which we speak. Each turn is committed before it is answered, so any process can take the
// next.

// Their answer, or at first only that they have picked up.
HttpResponse take_turn(const Board& board, const Webhook& webhook, TrackedCall tracked);

// After a turn that never reached us: our last words again.
HttpResponse resume_talk(const Board& board, const Webhook& webhook, TrackedCall tracked);

// A call to our number, which tells the caller what they missed.
HttpResponse answer_ring_back(const Board& board, const Webhook& webhook);

void take_status(const Board& board, const Webhook& webhook, TrackedCall tracked);

}  // namespace readback
