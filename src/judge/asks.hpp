#pragma once

#include "judge/conversation.hpp"
#include "judge/position.hpp"

namespace readback {

// The part of a call that the right, live person took.
struct Hearing {
  const Question& question;
  const Conversation& conversation;
  Exchanges exchanges;
};

Reading read_ownership(const Hearing& hearing);
Reading read_receipt(const Hearing& hearing);
Reading read_booking(const Hearing& hearing);

// The reading of any stand but an agreement.
Reading unconfirmed(const Hearing& hearing, Stand stand, const Phrase* cause);

}  // namespace readback
