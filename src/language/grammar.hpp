#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "language/flat_map.hpp"
#include "language/token.hpp"

namespace readback {

// Labelled patterns over words, held as tries. A class or a bracketed choice is a trie of its own, which an
// edge calls, so a pattern costs its written length however many phrases it spells. No trie calls itself, so
// a match takes bounded time. PatternCompiler fills it; after that any thread may match.
class Grammar {
 public:
  using Label = std::uint16_t;
  static constexpr Label no_label = 0xFFFF;
  static constexpr std::size_t contexts = 3;
  static constexpr std::size_t longest_phrase = 32;

  struct Match {
    std::uint16_t length = 0;  // Zero when nothing matches.
    Label label = 0;
  };

  // The longest phrase of `context` that starts `tokens`. Of equally long ones, that with the lowest label.
  Match longest(Tokens tokens, std::size_t context = 0) const;

 private:
  friend class PatternCompiler;
  using NodeId = std::uint32_t;
  // A bit for each length, in tokens, at which a trie accepts.
  using Lengths = std::uint64_t;
  // A bit for each word, shared by many: lets most edges be passed over without a look-up.
  using Sketch = std::uint64_t;

  static constexpr NodeId root = 1;

  struct Node {
    Sketch words = 0;
    std::uint32_t first_call = 0;
    std::array<Label, contexts> labels{no_label, no_label, no_label};
    bool accepts = false;
  };
  // What is known once some tokens have been read from the root.
  struct Prefix {
    Match best;
    bool may_go_on = true;  // More tokens could give a longer match.
  };
  class PrefixCache;
  struct Call {
    Sketch first_words = 0;
    NodeId callee = 0;
    NodeId target = 0;
    std::uint32_t next = 0;  // The following call of the same list.
  };

  static constexpr Sketch sketch_of(WordId word) {
    return Sketch{1} << (word < symbol::first_word ? word
                                                   : symbol::first_word + word % (64 - symbol::first_word));
  }
  static constexpr std::uint64_t edge_key(NodeId from, WordId word) {
    return std::uint64_t{from} << 32U | word;
  }

  Prefix read_prefix(Tokens tokens, std::size_t context) const;
  template <typename Accept>
  void walk(NodeId from, Tokens tokens, std::size_t at, Accept& accept) const;
  template <typename Accept>
  void follow_calls(std::uint32_t first, Sketch sketch, Tokens tokens, std::size_t at, Accept& accept) const;

  static std::uint32_t new_id();

  std::uint32_t id_ = new_id();  // Tells grammars apart in a thread's cache.
  std::vector<Node> nodes_ = std::vector<Node>(root + 1);
  std::vector<Call> calls_ = std::vector<Call>(1);
  FlatMap edges_;
  // The root has too many calls to try them all, so they are listed under each word that can start them.
  std::vector<std::uint32_t> root_calls_;
};

}  // namespace readback
