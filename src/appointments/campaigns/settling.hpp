#pragma once

#include "appointments/campaigns/outcome.hpp"
#include "appointments/campaigns/runner.hpp"

namespace readback {

// Writes what a call settled into the book as it is by now, and sets the recipient's status. What the book no
// longer allows goes to the operator instead. Returns the slot that the client has given up, if any.
std::optional<Slot> settle(Runner& runner, const Campaign& campaign, Recipient& recipient,
                           const CallOutcome& outcome);

void send_to_review(Runner& runner, const Campaign& campaign, Recipient& recipient, Review why);

// Queues a campaign for `vacated`, to the same people but the one who left it.
void offer_in_turn(Runner& runner, const Campaign& campaign, const Recipient& taker, const Slot& vacated);

}  // namespace readback
