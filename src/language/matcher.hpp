#pragma once

#include <cstddef>
#include <cstdint>

#include "language/grammar.hpp"

namespace readback {

// Finds the phrases of one context of a grammar, at one look-up a word. Each thread turns the grammar into a
// deterministic automaton only as far as speech has needed it, as RE2 does, so that start-up stays short.
// Make a Matcher where it is needed, and keep it on its thread.
class Matcher {
 public:
  struct Match {
    std::size_t length = 0;  // Zero when nothing matches.
    Grammar::Label label = 0;
  };

  Matcher(const Grammar& grammar, std::size_t context);

  // The longest phrase that starts `tokens`. Of equally long ones, that with the lowest label.
  Match longest(Tokens tokens) const;

 private:
  class Automaton;

  const Grammar& grammar_;
  std::size_t context_;
  Automaton& automaton_;
};

}  // namespace readback
