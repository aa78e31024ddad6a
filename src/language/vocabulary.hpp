#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "language/flat_map.hpp"
#include "language/token.hpp"

namespace readback {

// The words that some pattern uses, and the spellings that stand for them. Turns text into tokens, so that
// "I'll", "ill" and "I will" all read the same.
class Vocabulary {
 public:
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
  void add_terms(WordId word, std::uint64_t terms) { entries_[word].token.terms |= terms; }
  void add_number(std::string_view word, int value, bool ordinal);

 private:
  struct Respelling {
    WordId second = symbol::none;  // The word that must follow, if any.
    std::vector<WordId> meaning;
  };
  struct Entry {
    Token token;
    std::vector<Respelling> respellings;  // Those of two words come first.
  };

  WordId intern(std::string_view folded);
  std::vector<WordId> intern_all(std::string_view text);
  bool split_elision(std::string_view folded, const Token& place, std::vector<Token>& tokens) const;
  const Respelling* respelling_of(WordId word, WordId following) const;
  void append_word(WordId word, const Token& place, std::vector<Token>& tokens) const;
  void apply_respellings(std::vector<Token>& tokens, std::size_t from) const;

  FlatMap ids_;
  std::vector<Entry> entries_ = std::vector<Entry>(symbol::first_word);
  std::vector<std::string> elisions_;
};

}  // namespace readback
