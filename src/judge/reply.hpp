#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "judge/family.hpp"
#include "judge/lexicon.hpp"
#include "language/durations.hpp"
#include "language/flat_map.hpp"
#include "language/when.hpp"

namespace readback {

struct Phrase {
  Family family = Family::edge;
  bool questioned = false;  // Part of a question, so it asserts nothing.
  bool negated_by_no = false;
  Tokens words;
  SpokenDuration duration;  // Of a duration.
  std::uint32_t when = 0;   // Of a date: its place in `Reply::times`.

  bool is(Families families) const { return families.has(family); }
};

// What the recipient said between two prompts, cut into phrases. An `edge` stands at each end, so every
// phrase has neighbours and every search stops.
struct Reply {
  std::vector<Phrase> phrases;
  std::vector<When> times;
  Families families;  // Of all its phrases.

  std::span<const Phrase> spoken() const { return std::span(phrases).subspan(1, phrases.size() - 2); }
};

// The nearest phrase of the same reply that is not of a `skipped` family. It looks only a clause's length
// away, and then gives the last one skipped.
const Phrase& before(const Phrase& phrase, Families skipped = {});
const Phrase& after(const Phrase& phrase, Families skipped = {});

inline constexpr Families between_words = families::links | Families{Family::filler};

// "I can't do Friday", "Friday is no good".
bool is_ruled_out(const Phrase& time);

// The words from the start of one phrase to the end of a later one.
Tokens words_between(const Phrase& first, const Phrase& last);

// A phrase with the loose words after it: "if" or "not" makes a poor quote without them.
Tokens clause_from(const Phrase& phrase);

// `tokens` end with symbol::end. `agent_words` holds the fingerprint of each word that the agent has said.
Reply read_reply(Tokens tokens, const Phrasebook<Family>& book, const FlatMap& agent_words);

}  // namespace readback
