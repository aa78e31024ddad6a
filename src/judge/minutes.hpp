#pragma once

#include "judge/conversation.hpp"

namespace readback {

// How surely a duration is the time until something will happen.
enum class Estimate {
  unrelated,  // "It began ten minutes ago", "forty percent".
  stray,      // Part of a clause that the grammar does not know. It can only contradict.
  denied,     // "Not ten".
  loose,      // Stands alone, after unknown words.
  firm,       // "Give me ten", "in ten minutes".
};

// `asked` is whether the agent has asked for minutes, which lets a bare number answer.
Estimate estimate_of(const Phrase& duration, bool asked);

// A duration with the words that lead up to it.
Tokens words_of_estimate(const Phrase& duration);

// The delay that goes with a request to be called back, if one was given.
const Phrase* find_callback_delay(Exchanges exchanges, const Phrase& request);

}  // namespace readback
