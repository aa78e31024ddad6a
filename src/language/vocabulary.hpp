#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "language/flat_map.hpp"
#include "language/token.hpp"

namespace readback {

// The words that some pattern uses, and the spellings that stand for them. Turns text into tokens, so that
// "I'll", "ill" and "I will" all read the same.
class Vocabulary {
 public:
  Vocabulary();

  // Appends the tokens of `text`.
  void read(std::string_view text, std::uint32_t turn, std::vector<Token>& tokens) const;

  // Appends the words of `text` as `read` will give them, adding those that are new.
  void learn(std::string_view text, std::vector<WordId>& words);

  // From now on `spelling`, of one or two words, reads as `meaning`, which may be empty.
  void respell(std::string_view spelling, std::string_view meaning);
  // `prefix` is a word that loses its vowel before another, and may be written joined to it: "lincident".
  void add_elision(std::string_view prefix) { elisions_.emplace_back(prefix); }
  // `word` is also a first name, so it still matches "a word that the lexicon does not know".
  void add_name(std::string_view word);
  void add_terms(WordId word, std::uint64_t terms) { tokens_[word].terms |= terms; }
  void add_number(std::string_view word, int value, bool ordinal);

 private:
  struct Respelling {
    WordId second = symbol::none;  // The word that must follow, if any.
    std::vector<WordId> meaning;
  };
  struct Place {
    std::uint32_t turn = 0;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
  };
  class Reader;

  WordId intern(std::string_view folded);
  std::vector<WordId> intern_all(std::string_view text);
  std::optional<std::pair<WordId, WordId>> split_elision(std::string_view folded) const;
  bool is_respelled(WordId word) const { return word < respellings_.size() && !respellings_[word].empty(); }
  const Respelling* respelling_of(WordId word, WordId following) const;

  FlatMap ids_;
  std::vector<Token> tokens_;                         // Of each word, with no place.
  std::vector<std::vector<Respelling>> respellings_;  // Of each word, with those of two words first.
  std::vector<std::string> elisions_;
};

}  // namespace readback
