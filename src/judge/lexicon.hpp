#pragma once

#include <cstddef>
#include <optional>

#include "judge/family.hpp"
#include "judge/reading.hpp"
#include "language/grammar.hpp"
#include "language/vocabulary.hpp"

namespace readback {

class Setting;

template <typename Meaning>
struct Found {
  Meaning meaning{};
  std::size_t length = 0;      // In tokens. Zero when no phrase was found.
  bool negated_by_no = false;  // A "no" just before it is its negation, as in Spanish, and not an answer.
};

// The phrases of every language, compiled. Never changes once built.
class Lexicon {
 public:
  // The files of lexicon/.
  Lexicon();
  // And the user's [judge] table. Throws BadInput on a bad family or phrase.
  explicit Lexicon(const Setting& settings);

  const Vocabulary& vocabulary() const { return vocabulary_; }

  // The longest phrase that starts `tokens`.
  Found<Family> recipient_phrase(Tokens tokens, Ask ask) const {
    return find<Family>(recipient_, tokens, ask);
  }
  Found<Cue> agent_phrase(Tokens tokens, Ask ask) const { return find<Cue>(agent_, tokens, ask); }

 private:
  template <typename Meaning>
  static Found<Meaning> find(const Grammar& grammar, Tokens tokens, Ask ask) {
    const Grammar::Match match = grammar.longest(tokens, static_cast<std::size_t>(ask));
    return {static_cast<Meaning>(match.label / 2), match.length, match.label % 2 == 0};
  }

  Vocabulary vocabulary_;
  Grammar recipient_;
  Grammar agent_;
};

}  // namespace readback
