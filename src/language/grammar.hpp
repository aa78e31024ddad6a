#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "language/flat_map.hpp"
#include "language/token.hpp"

namespace readback {

// Labelled patterns over words, held as tries. A class or a bracketed choice is a trie of its own, which an
// edge calls, so a pattern costs its written length however many phrases it spells. No trie calls itself, so
// every phrase is of bounded length. PatternCompiler fills it; after that a Matcher on any thread reads it.
struct Grammar {
  using Label = std::uint16_t;
  using NodeId = std::uint32_t;
  // A bit for each word, shared by many: lets most edges be passed over without a look-up.
  using Sketch = std::uint64_t;

  static constexpr std::size_t contexts = 3;
  static constexpr Label no_label = 0xFFFF;
  using Labels = std::array<Label, contexts>;
  static constexpr Labels no_labels{no_label, no_label, no_label};
  static constexpr NodeId root = 1;

  struct Node {
    Sketch next_words = 0;    // Of its edges and its calls.
    std::uint32_t calls = 0;  // Its place in `calls`.
    Labels labels = no_labels;
    bool accepts = false;
  };
  struct Call {
    Sketch first_words = 0;
    NodeId callee = 0;
    NodeId target = 0;  // Where the caller goes on.
  };

  static constexpr Sketch sketch_of(WordId word) {
    return Sketch{1} << (word < symbol::first_word ? word
                                                   : symbol::first_word + word % (64 - symbol::first_word));
  }

  // Room that is never used costs nothing, and growing would cost a tenth of start-up.
  Grammar() { nodes.reserve(std::size_t{1} << 16U); }

  std::vector<Node> nodes = std::vector<Node>(root + 1);
  std::vector<std::vector<Call>> calls = {{}};  // The first, for nodes with none, stays empty.
  FlatMap edges;                                // From a node and a word to a node.

  static inline std::atomic<std::uint32_t> count = 0;
  std::uint32_t id = ++count;  // Tells grammars apart in a thread's automaton.
};

}  // namespace readback
