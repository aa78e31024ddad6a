#pragma once

#include <bitset>
#include <cstddef>
#include <string_view>
#include <vector>

#include "language/flat_map.hpp"
#include "language/grammar.hpp"
#include "language/vocabulary.hpp"

namespace readback {

// Adds patterns to a grammar. A pattern is words, `a | b` choices, `(groups)`, `[optional groups]`,
// `<classes>` and the symbols of token.hpp. Each function throws BadInput, with only the cause, on a bad one.
class PatternCompiler {
 public:
  using Contexts = std::bitset<Grammar::contexts>;

  PatternCompiler(Grammar& grammar, Vocabulary& vocabulary) : grammar_(grammar), vocabulary_(vocabulary) {}

  // `name` includes its angle brackets. A class is defined once, before its first use.
  void define(std::string_view name, std::string_view pattern);
  void add(std::string_view pattern, Grammar::Label label, Contexts contexts = Contexts().set());

 private:
  using NodeId = Grammar::NodeId;

  // Adds each choice of `pattern` below `start`, and calls `finish` with each node where one ends.
  template <typename Finish>
  void insert(std::string_view pattern, NodeId start, Finish finish);
  // Each takes the first element of `pattern`, and moves the ends from `frontier_[first]` on past it.
  void take_words(std::string_view& pattern, std::size_t first);
  void take_group(std::string_view& pattern, std::size_t first);

  // Each returns the start of a trie that edges can call.
  NodeId compile_group(std::string_view name, std::string_view pattern);
  NodeId group_for(std::string_view bracketed);

  NodeId new_node();
  NodeId step(NodeId from, WordId word);
  NodeId call(NodeId from, NodeId callee);

  Grammar& grammar_;
  Vocabulary& vocabulary_;
  FlatMap groups_;                // By a class's name, or by the text in the brackets.
  std::vector<NodeId> frontier_;  // A stack: where each choice being added has got to.
  std::vector<WordId> words_;
  int depth_ = 0;
};

}  // namespace readback
