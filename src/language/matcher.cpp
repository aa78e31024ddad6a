#include "language/matcher.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <string_view>
#include <vector>

namespace readback {
namespace {

inline Grammar::Sketch sketch_of(const Token& token) {
  const auto [word, kind, any] = symbols_of(token);
  return Grammar::sketch_of(word) | Grammar::sketch_of(kind) | Grammar::sketch_of(any);
}

}  // namespace

class Matcher::Automaton {
 public:
  // All the places that some words can have led to.
  struct State {
    Grammar::Sketch next_words = 0;
    std::uint32_t first_place = 0;
    std::uint16_t place_count = 0;
    Grammar::Labels labels = Grammar::no_labels;
  };

  const State& operator[](std::uint32_t state) const { return states_[state]; }

  std::uint32_t start(const Grammar& grammar) {
    if (grammar.id == last_grammar_ && steps_taken_ < most_steps) return last_start_;
    const std::uint32_t known = steps_.find(FlatMap::key_of(0, grammar.id));
    last_start_ = known != 0 && steps_taken_ < most_steps ? known : restart(grammar);
    last_grammar_ = grammar.id;
    return last_start_;
  }

  std::uint32_t follow(std::uint32_t from, const Token& token, const Grammar& grammar) {
    const std::uint64_t step = step_of(from, token);
    const std::uint32_t known = steps_.find(step);
    return known != 0 ? known : learn(step, states_[from], token, grammar);
  }

  void prefetch(std::uint32_t from, const Token& token) const { steps_.prefetch(step_of(from, token)); }

 private:
  std::uint64_t step_of(std::uint32_t from, const Token& token) const {
    // Words that only a wildcard can take all lead to the same state.
    const bool is_wanted = (states_[from].next_words & Grammar::sketch_of(token.word)) != 0;
    return FlatMap::key_of(from, (is_wanted ? token.word : symbol::any) * symbol::first_word + token.kind);
  }

  // Forgetting everything after this many keeps the automaton under about 10 MB.
  static constexpr std::size_t most_steps = 160'000;

  // A node, and the calls under way. As a frame of a stack: where a call returns, and the frame below.
  struct Place {
    Grammar::NodeId node = 0;
    std::uint32_t stack = 0;
    auto operator<=>(const Place&) const = default;
  };

  std::uint32_t restart(const Grammar& grammar) {
    if (steps_taken_ >= most_steps) *this = {};
    // The grammar sits at the bottom of every stack, so that no two grammars share a state.
    reached_ = {{Grammar::root, push(0, grammar.id)}};
    return steps_[FlatMap::key_of(0, grammar.id)] = intern({.next_words = ~Grammar::Sketch{0}});
  }

  std::uint32_t learn(std::uint64_t step, State from, const Token& token, const Grammar& grammar) {
    State next;
    reached_.clear();
    for (const Place& place : std::span(places_).subspan(from.first_place, from.place_count)) {
      advance(place, token, grammar, next);
    }
    ++steps_taken_;
    return steps_[step] = intern(next);
  }

  void advance(Place place, const Token& token, const Grammar& grammar, State& next) {
    const Grammar::Sketch sketch = sketch_of(token);
    if ((grammar.nodes[place.node].next_words & sketch) == 0) return;
    for (const WordId word : symbols_of(token)) {
      if (const auto target = grammar.edges.find(FlatMap::key_of(place.node, word))) {
        arrive({target, place.stack}, grammar, next);
      }
    }
    for (const Grammar::Call& call : grammar.calls[grammar.nodes[place.node].calls]) {
      if ((call.first_words & sketch) != 0) {
        advance({call.callee, push(call.target, place.stack)}, token, grammar, next);
      }
    }
  }

  void arrive(Place place, const Grammar& grammar, State& next) {
    const Grammar::Node& node = grammar.nodes[place.node];
    if (node.next_words != 0) reached_.push_back(place);
    next.next_words |= node.next_words;
    std::ranges::transform(next.labels, node.labels, next.labels.begin(), std::ranges::min);
    if (node.accepts && frames_[place.stack].node != 0) arrive(frames_[place.stack], grammar, next);
  }

  std::uint32_t push(Grammar::NodeId target, std::uint32_t stack) {
    std::uint32_t& frame = frame_ids_[FlatMap::key_of(target, stack)];
    if (frame == 0) {
      frame = static_cast<std::uint32_t>(frames_.size());
      frames_.push_back({target, stack});
    }
    return frame;
  }

  // The state that has the places of `reached_`.
  std::uint32_t intern(State state) {
    std::ranges::sort(reached_);
    reached_.erase(std::ranges::unique(reached_).begin(), reached_.end());
    const std::string_view bytes(reinterpret_cast<const char*>(reached_.data()),
                                 reached_.size() * sizeof(Place));
    std::uint64_t key = std::hash<std::string_view>()(bytes);
    for (const Grammar::Label label : state.labels) key = std::rotl(key, 16) + label;
    std::uint32_t& id = state_ids_[std::max<std::uint64_t>(key, 1)];
    if (id == 0) {
      id = static_cast<std::uint32_t>(states_.size());
      state.first_place = static_cast<std::uint32_t>(places_.size());
      state.place_count = static_cast<std::uint16_t>(reached_.size());
      states_.push_back(state);
      places_.insert(places_.end(), reached_.begin(), reached_.end());
    }
    return id;
  }

  std::vector<State> states_ = std::vector<State>(1);
  std::vector<Place> places_;
  std::vector<Place> frames_ = std::vector<Place>(1);
  std::vector<Place> reached_;
  FlatMap steps_;
  FlatMap state_ids_;
  FlatMap frame_ids_;
  std::size_t steps_taken_ = 0;
  std::optional<std::uint32_t> last_grammar_;
  std::uint32_t last_start_ = 0;
};

Matcher::Matcher(const Grammar& grammar, std::size_t context)
    : grammar_(grammar), context_(context), automaton_([]() -> Automaton& {
        thread_local Automaton automaton;
        return automaton;
      }()) {}

Matcher::Match Matcher::longest(Tokens tokens) const {
  Match best;
  std::uint32_t state = automaton_.start(grammar_);
  // The next search most often starts a word or two on, and waiting for memory is most of its cost.
  if (tokens.size() > 2) automaton_.prefetch(state, tokens[2]);
  for (std::size_t at = 0; at < tokens.size() && (automaton_[state].next_words & sketch_of(tokens[at])) != 0;
       ++at) {
    state = automaton_.follow(state, tokens[at], grammar_);
    const Grammar::Label label = automaton_[state].labels[context_];
    if (label != Grammar::no_label) best = {at + 1, label};
  }
  return best;
}

}  // namespace readback
