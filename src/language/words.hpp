#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace readback {

// Stands for a folded word, so that words are compared without keeping their letters. Never zero.
constexpr std::uint64_t fingerprint(std::string_view folded) {
  std::uint64_t hash = 0xCBF29CE484222325U;  // FNV-1a
  for (const char letter : folded) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
  return hash != 0 ? hash : 1;
}

// Cuts text into runs of letters, runs of digits and question marks, folding case and accents. Every other
// mark only separates words, so nothing downstream can depend on it.
class WordScanner {
 public:
  explicit WordScanner(std::string_view text) : text_(text) {}

  // Moves to the next word. False at the end.
  bool next();

  // Valid until `next`. Very long words are cut short.
  std::string_view folded() const { return {letters_.data(), length_}; }
  // Byte offsets in the text.
  std::size_t begin() const { return begin_; }
  std::size_t end() const { return at_; }

 private:
  // Takes the character at `at_` if it is a letter or an accent beyond ASCII.
  bool take_wide_letter();
  void take_letters();
  void keep(char letter);

  std::string_view text_;
  std::size_t begin_ = 0;
  std::size_t at_ = 0;
  std::array<char, 40> letters_{};
  std::size_t length_ = 0;
};

constexpr bool is_digit(char character) { return character >= '0' && character <= '9'; }

}  // namespace readback
