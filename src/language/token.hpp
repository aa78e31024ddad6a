#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace readback {

// A word of the vocabulary, or one of the symbols below.
using WordId = std::uint32_t;

// What a pattern can ask for besides a particular word.
namespace symbol {
inline constexpr WordId none = 0;
inline constexpr WordId any = 1;       // * in a pattern
inline constexpr WordId unknown = 2;   // _
inline constexpr WordId number = 3;    // #
inline constexpr WordId name = 4;      // @
inline constexpr WordId question = 5;  // ?
inline constexpr WordId end = 6;       // $
inline constexpr WordId first_word = 7;
}  // namespace symbol

struct Token {
  std::uint64_t fingerprint = 0;
  std::uint64_t terms = 0;  // A bit for each Term that can start with this word.
  WordId word = symbol::none;
  WordId kind = symbol::none;  // Unknown, number, name or none.
  std::uint32_t turn = 0;
  std::uint32_t begin = 0;  // Byte offsets in the turn's text. The words of a contraction share theirs.
  std::uint32_t end = 0;
  std::int32_t value = 0;   // Of a number.
  std::uint8_t digits = 0;  // How many, when a number is written in digits.
  bool ordinal = false;
  bool keyed = false;  // It stands for a key press.
  char joiner = 0;     // The mark between these digits and the digits before them, as in 1.5 or 9:30.
};

// What a token can match in a pattern: its word, its kind, and "any word".
constexpr std::array<WordId, 3> symbols_of(const Token& token) {
  const bool is_mark = token.word == symbol::question || token.word == symbol::end;
  return {token.word, token.kind, is_mark ? symbol::none : symbol::any};
}

using Tokens = std::span<const Token>;

}  // namespace readback
