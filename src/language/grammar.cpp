#include "language/grammar.hpp"

#include <atomic>
#include <bit>

namespace readback {
namespace {

// What a token can match: its word, its kind, and "any word".
std::array<WordId, 3> symbols_of(const Token& token) {
  const bool is_mark = token.word == symbol::question || token.word == symbol::end;
  return {token.word, token.kind, is_mark ? symbol::none : symbol::any};
}

// Each of these is told of every node that accepts, and whether a pattern ran out of tokens.
struct AcceptedLengths {
  std::uint64_t lengths = 0;
  bool ran_out = false;
  void operator()(const auto& /*node*/, std::size_t length) { lengths |= std::uint64_t{1} << length; }
};

struct BestMatch {
  std::size_t context = 0;
  Grammar::Match best;
  bool ran_out = false;
  void operator()(const auto& node, std::size_t length) {
    const Grammar::Label label = node.labels[context];
    if (label == Grammar::no_label) return;
    if (length > best.length || (length == best.length && label < best.label)) {
      best = {static_cast<std::uint16_t>(length), label};
    }
  }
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
    accept.ran_out = accept.ran_out || accepted.ran_out;
    for (Lengths left = accepted.lengths; left != 0; left &= left - 1) {
      walk(call.target, tokens, static_cast<std::size_t>(std::countr_zero(left)), accept);
    }
  }
}

template <typename Accept>
void Grammar::walk(NodeId from, Tokens tokens, std::size_t at, Accept& accept) const {
  const Node& node = nodes_[from];
  if (node.accepts) accept(node, at);
  if (at == tokens.size()) {
    accept.ran_out = accept.ran_out || node.words != 0 || node.first_call != 0;
    return;
  }
  Sketch sketch = 0;
  for (const WordId word : symbols_of(tokens[at])) {
    sketch |= sketch_of(word);
    if ((node.words & sketch_of(word)) == 0) continue;
    if (const NodeId target = edges_.find(edge_key(from, word))) walk(target, tokens, at + 1, accept);
  }
  follow_calls(node.first_call, sketch, tokens, at, accept);
}

Grammar::Prefix Grammar::read_prefix(Tokens tokens, std::size_t context) const {
  BestMatch found{.context = context};
  walk(root, tokens, 0, found);
  for (const WordId word : symbols_of(tokens[0])) {
    if (word < root_calls_.size()) follow_calls(root_calls_[word], ~Sketch{0}, tokens, 0, found);
  }
  return {.best = found.best, .may_go_on = found.ran_out && tokens.size() < longest_phrase};
}

// The prefixes that this thread has read, as a trie: a deterministic automaton, built only as far as speech
// has needed it, as RE2 builds its own. With it a word costs one look-up. It changes no result.
class Grammar::PrefixCache {
 public:
  // Forgets everything when it has grown to about 5 MB. Call it only between matches.
  void trim() {
    if (prefixes_.size() > 60'000) *this = {};
  }

  // The prefix that follows `from` by `step`, which `read` gives the first time.
  template <typename Read>
  std::uint32_t follow(std::uint32_t from, std::uint32_t step, Read read) {
    if (const std::uint32_t known = steps_.find(edge_key(from, step))) return known;
    prefixes_.push_back(read());
    return steps_[edge_key(from, step)] = static_cast<std::uint32_t>(prefixes_.size() - 1);
  }

  const Prefix& operator[](std::uint32_t index) const { return prefixes_[index]; }

 private:
  std::vector<Prefix> prefixes_ = std::vector<Prefix>(1);
  FlatMap steps_;
};

std::uint32_t Grammar::new_id() {
  static std::atomic<std::uint32_t> last = 0;
  return ++last;
}

Grammar::Match Grammar::longest(Tokens tokens, std::size_t context) const {
  thread_local PrefixCache this_threads_cache;
  PrefixCache& cache = this_threads_cache;
  cache.trim();
  std::uint32_t prefix =
      cache.follow(0, static_cast<std::uint32_t>(id_ * contexts + context), [] { return Prefix{}; });
  for (std::size_t at = 0; at < tokens.size() && cache[prefix].may_go_on; ++at) {
    const std::uint32_t step = tokens[at].word * symbol::first_word + tokens[at].kind;
    prefix = cache.follow(prefix, step, [&] { return read_prefix(tokens.first(at + 1), context); });
  }
  return cache[prefix].best;
}

}  // namespace readback
