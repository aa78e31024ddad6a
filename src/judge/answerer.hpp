#pragma once

#include "judge/conversation.hpp"

namespace readback {

// Who picked up the phone.
struct Answerer {
  enum class Kind { recipient, machine, someone_else };
  Kind kind = Kind::recipient;
  // What shows it. For the recipient, their confirming their name, and null when they never did.
  const Phrase* evidence = nullptr;
  // An answer to "is this you?" that the grammar could not read, when nothing later settled it.
  const Phrase* doubt = nullptr;
  // The part of the call that the recipient took: what follows a screener, or a colleague handing over.
  Exchanges exchanges;
};

// Unless something says otherwise it is the recipient. For a receipt, an adult of the household counts as
// one.
Answerer find_answerer(const Question& question, const Conversation& conversation);

}  // namespace readback
