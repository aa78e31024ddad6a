#pragma once

#include <cstddef>
#include <optional>

#include "judge/family.hpp"
#include "judge/reading.hpp"
#include "judge/remark.hpp"
#include "language/matcher.hpp"
#include "language/vocabulary.hpp"

namespace readback {

class Setting;

template <typename Meaning>
struct Found {
  Meaning meaning{};
  std::size_t length = 0;      // In tokens. Zero when no phrase was found.
  bool negated_by_no = false;  // A "no" just before it is its negation, as in Spanish, and not an answer.
};

// One speaker's phrases for one ask. Keep it on the thread that made it.
template <typename Meaning>
class Phrasebook {
 public:
  Phrasebook(const Grammar& grammar, Ask ask) : matcher_(grammar, static_cast<std::size_t>(ask)), ask_(ask) {}

  static constexpr Grammar::Label label_of(Meaning meaning, bool negated_by_no) {
    return static_cast<Grammar::Label>(static_cast<int>(meaning) * 2 + (negated_by_no ? 0 : 1));
  }

  Ask ask() const { return ask_; }

  // The longest phrase that starts `tokens`.
  Found<Meaning> find(Tokens tokens) const {
    const Matcher::Match match = matcher_.longest(tokens);
    return {static_cast<Meaning>(match.label / 2), match.length, match.label % 2 == 0};
  }

 private:
  Matcher matcher_;
  Ask ask_;
};

// The phrases of every language, compiled. Never changes once built.
class Lexicon {
 public:
  // The files of lexicon/.
  Lexicon();
  // And the user's [judge] table. Throws BadInput on a bad family or phrase.
  explicit Lexicon(const Setting& settings);

  const Vocabulary& vocabulary() const { return vocabulary_; }

  Phrasebook<Family> recipient(Ask ask) const { return {recipient_, ask}; }
  Phrasebook<Cue> agent(Ask ask) const { return {agent_, ask}; }
  Phrasebook<Request> requests(Ask ask) const { return {requests_, ask}; }

 private:
  Vocabulary vocabulary_;
  Grammar recipient_;
  Grammar agent_;
  Grammar requests_;
};

}  // namespace readback
