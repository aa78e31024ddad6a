#include "language/pattern_compiler.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "language/words.hpp"

namespace readback {
namespace {

constexpr int deepest_nesting = 16;
constexpr std::size_t most_optional_paths = 1024;

constexpr WordId symbol_written(char mark) {
  switch (mark) {
    case '*':
      return symbol::any;
    case '_':
      return symbol::unknown;
    case '#':
      return symbol::number;
    case '@':
      return symbol::name;
    case '$':
      return symbol::end;
    default:
      return symbol::none;
  }
}

constexpr bool opens(char mark) { return mark == '(' || mark == '[' || mark == '<'; }
constexpr bool closes(char mark) { return mark == ')' || mark == ']' || mark == '>'; }

// The start of `pattern`, up to and including the bracket that closes its first.
std::string_view bracketed_start(std::string_view pattern) {
  int depth = 0;
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    depth += static_cast<int>(opens(pattern[at])) - static_cast<int>(closes(pattern[at]));
    if (depth > 0) continue;
    if (std::string_view(")]>").find(pattern[at]) == std::string_view("([<").find(pattern[0])) {
      return pattern.substr(0, at + 1);
    }
    break;
  }
  throw BadInput(fmt::format(R"("{}" is not closed)", pattern[0]));
}

}  // namespace

Grammar::NodeId PatternCompiler::new_node() {
  grammar_.nodes.emplace_back();
  return static_cast<NodeId>(grammar_.nodes.size() - 1);
}

Grammar::NodeId PatternCompiler::step(NodeId from, WordId word) {
  NodeId& target = grammar_.edges[FlatMap::key_of(from, word)];
  if (target == 0) target = new_node();
  grammar_.nodes[from].next_words |= Grammar::sketch_of(word);
  return target;
}

Grammar::NodeId PatternCompiler::call(NodeId from, NodeId callee) {
  if (grammar_.nodes[from].calls == 0) {
    grammar_.nodes[from].calls = static_cast<std::uint32_t>(grammar_.calls.size());
    grammar_.calls.emplace_back();
  }
  std::vector<Grammar::Call>& calls = grammar_.calls[grammar_.nodes[from].calls];
  const auto known = std::ranges::find(calls, callee, &Grammar::Call::callee);
  if (known != calls.end()) return known->target;
  const Grammar::Sketch first_words = grammar_.nodes[callee].next_words;
  grammar_.nodes[from].next_words |= first_words;
  calls.push_back({first_words, callee, new_node()});
  return calls.back().target;
}

void PatternCompiler::take_words(std::string_view& pattern, std::size_t first) {
  words_.clear();
  std::size_t length = 1;
  if (const WordId written = symbol_written(pattern[0])) {
    words_.push_back(written);
  } else {
    const auto is_syntax = [](char mark) {
      return mark == '|' || opens(mark) || closes(mark) || symbol_written(mark) != symbol::none;
    };
    length = static_cast<std::size_t>(std::ranges::find_if(pattern, is_syntax) - pattern.begin());
    if (length == 0) throw BadInput(fmt::format(R"("{}" closes nothing)", pattern[0]));
    vocabulary_.learn(pattern.substr(0, length), words_);
  }
  pattern.remove_prefix(length);
  for (std::size_t index = first; index < frontier_.size(); ++index) {
    for (const WordId word : words_) frontier_[index] = step(frontier_[index], word);
  }
}

void PatternCompiler::take_group(std::string_view& pattern, std::size_t first) {
  const std::string_view bracketed = bracketed_start(pattern);
  pattern.remove_prefix(bracketed.size());
  const NodeId callee = group_for(bracketed);
  const std::size_t last = frontier_.size();
  if (last - first > most_optional_paths) throw BadInput("has too many optional parts");
  for (std::size_t index = first; index < last; ++index) {
    const NodeId skipped = std::exchange(frontier_[index], call(frontier_[index], callee));
    if (bracketed[0] == '[') frontier_.push_back(skipped);
  }
}

template <typename Finish>
void PatternCompiler::insert(std::string_view pattern, NodeId start, Finish finish) {
  const std::size_t first = frontier_.size();
  while (true) {
    frontier_.push_back(start);
    while (!pattern.empty() && pattern[0] != '|') {
      if (pattern[0] == ' ') {
        pattern.remove_prefix(1);
      } else if (opens(pattern[0])) {
        take_group(pattern, first);
      } else {
        take_words(pattern, first);
      }
    }
    for (; frontier_.size() > first; frontier_.pop_back()) {
      if (frontier_.back() == start) throw BadInput("each choice needs a word that is not optional");
      Grammar::Node& node = grammar_.nodes[frontier_.back()];
      node.accepts = true;
      finish(node);
    }
    if (pattern.empty()) return;
    pattern.remove_prefix(1);
  }
}

Grammar::NodeId PatternCompiler::compile_group(std::string_view name, std::string_view pattern) {
  if (++depth_ > deepest_nesting) throw BadInput("has too many brackets inside brackets");
  const NodeId start = new_node();
  insert(pattern, start, [](Grammar::Node& /*end*/) {});
  --depth_;
  return groups_[fingerprint(name)] = start;
}

Grammar::NodeId PatternCompiler::group_for(std::string_view bracketed) {
  const bool is_class = bracketed[0] == '<';
  const std::string_view text = is_class ? bracketed : bracketed.substr(1, bracketed.size() - 2);
  if (const NodeId known = groups_.find(fingerprint(text))) return known;
  if (is_class) throw BadInput(fmt::format("{} is not a class", bracketed));
  return compile_group(text, text);
}

void PatternCompiler::define(std::string_view name, std::string_view pattern) {
  if (groups_.find(fingerprint(name)) != 0) throw BadInput(fmt::format("{} is defined twice", name));
  compile_group(name, pattern);
}

void PatternCompiler::add(std::string_view pattern, Grammar::Label label, Contexts contexts) {
  insert(pattern, Grammar::root, [&](Grammar::Node& end) {
    for (std::size_t context = 0; context < Grammar::contexts; ++context) {
      if (contexts[context]) end.labels[context] = std::min(end.labels[context], label);
    }
  });
}

}  // namespace readback
