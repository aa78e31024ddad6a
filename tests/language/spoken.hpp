#pragma once

#include <string_view>
#include <vector>

#include "language/terms.hpp"

namespace readback {

inline std::vector<Token> spoken(std::string_view text, const Vocabulary& vocabulary = base_vocabulary()) {
  std::vector<Token> tokens;
  vocabulary.read(text, 0, tokens);
  return tokens;
}

// What `take` reads from `text`, if it reads all of it.
template <typename Take>
auto read_whole(Take take, std::string_view text) {
  const std::vector<Token> tokens = spoken(text);
  Cursor cursor(tokens);
  const auto result = take(cursor);
  return cursor.taken() == tokens.size() ? result : std::nullopt;
}

}  // namespace readback
