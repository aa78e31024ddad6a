#include "language/grammar.hpp"

#include <algorithm>
#include <bit>

namespace readback {
namespace {

// What a token can match: its word, its kind, and "any word".
std::array<WordId, 3> symbols_of(const Token& token) {
  const bool is_mark = token.word == symbol::question || token.word == symbol::end;
  return {token.word, token.kind, is_mark ? symbol::none : symbol::any};
}

struct AcceptedLengths {
  std::uint64_t lengths = 0;
  void operator()(const auto& /*node*/, std::size_t length) { lengths |= std::uint64_t{1} << length; }
};

}  // namespace

template <typename Accept>
void Grammar::follow_calls(std::uint32_t first, Sketch sketch, Tokens tokens, std::size_t at,
                           Accept& accept) const {
  for (std::uint32_t index = first; index != 0; index = calls_[index].next) {
    const Call& call = calls_[index];
    if ((call.first_words & sketch) == 0) continue;
    AcceptedLengths accepted;
    walk(call.callee, tokens, at, accepted);
    for (Lengths left = accepted.lengths; left != 0; left &= left - 1) {
      walk(call.target, tokens, static_cast<std::size_t>(std::countr_zero(left)), accept);
    }
  }
}

template <typename Accept>
void Grammar::walk(NodeId from, Tokens tokens, std::size_t at, Accept& accept) const {
  const Node& node = nodes_[from];
  if (node.accepts) accept(node, at);
  if (at == tokens.size()) return;
  Sketch sketch = 0;
  for (const WordId word : symbols_of(tokens[at])) {
    sketch |= sketch_of(word);
    if ((node.words & sketch_of(word)) == 0) continue;
    if (const NodeId target = edges_.find(edge_key(from, word))) walk(target, tokens, at + 1, accept);
  }
  follow_calls(node.first_call, sketch, tokens, at, accept);
}

Grammar::Match Grammar::longest(Tokens tokens, std::size_t context) const {
  Match best;
  if (tokens.empty()) return best;
  auto keep_best = [&](const Node& node, std::size_t length) {
    const Label label = node.labels[context];
    if (label == no_label) return;
    if (length > best.length || (length == best.length && label < best.label)) best = {length, label};
  };
  tokens = tokens.first(std::min(tokens.size(), longest_phrase));
  walk(root, tokens, 0, keep_best);
  for (const WordId word : symbols_of(tokens[0])) {
    if (word < root_calls_.size()) follow_calls(root_calls_[word], ~Sketch{0}, tokens, 0, keep_best);
  }
  return best;
}

}  // namespace readback
