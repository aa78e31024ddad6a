#pragma once

#include "judge/reply.hpp"

// What the words around a phrase say about it. There is no punctuation to go by, so a clause ends where the
// grammar next recognises a phrase.
namespace readback {

// Whether `phrase` ends the hold that an earlier phrase of family `binder` has on the rest of the reply.
bool releases(const Phrase& phrase, Family binder, Ask ask);

// A bare yes that runs into unknown words may be part of anything, and one that runs into a hello
// only answers the phone.
bool is_garbled(const Phrase& yes);

// Whether a "not" or a "but" belongs to a clause about something other than the ask: "I don't drive".
bool is_digression(const Phrase& phrase);

// Whether a hedge or a condition is about what they will do next: "I think we'll eat out".
bool is_about_plans(const Phrase& doubt);

// Whether a "wait" or a "but" only leads to a remark that changes nothing: "hang on, let me get my laptop".
bool leads_to_remark(const Phrase& turn);

// Whoever speaks up unasked, in unknown words that are no farewell, may be taking their answer back. Returns
// the first of those words, or null.
const Phrase* find_afterthought(const Reply& reply, Ask ask);

}  // namespace readback
