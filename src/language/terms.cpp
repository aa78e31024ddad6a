#include "language/terms.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "language/phrase_file.hpp"

namespace readback {

std::span<const EmbeddedFile> language_files();

namespace {

struct TermSpelling {
  Term term;
  int value;
  std::vector<WordId> words;
};

// One word is often several terms ("to" is a range and "before"), so a reader asks for the term it wants.
struct TermsOfWord {
  std::uint64_t terms = 0;              // A bit for each term that starts with the word.
  std::vector<TermSpelling> spellings;  // Longest first.
};

constexpr std::uint64_t bit_of(Term term) { return std::uint64_t{1} << static_cast<unsigned>(term); }

struct Languages {
  Languages() {
    // Terms are respelled as they are learnt, so every language's spellings must be known first.
    for (const bool spellings : {true, false}) {
      for (const EmbeddedFile& file : language_files()) {
        if (file.name.ends_with("spelling.txt") != spellings) continue;
        read_phrase_file(file, [&](const PhraseEntry& entry) {
          for (const std::string_view choice : parts_of(entry.choices, '|')) add(entry, choice);
        });
      }
    }
  }

  void add(const PhraseEntry& entry, std::string_view choice) {
    const int value = entry.arguments.empty() ? 0 : std::stoi(std::string(entry.arguments[0]));
    if (entry.name == "respell") {
      const std::size_t equals = choice.find('=');
      for (const std::string_view spelling : parts_of(choice.substr(0, equals), ',')) {
        vocabulary.respell(spelling, choice.substr(equals + 1));
      }
    } else if (entry.name == "elision") {
      vocabulary.add_elision(choice);
    } else if (entry.name == "name") {
      vocabulary.add_name(choice);
    } else if (entry.name == "number" || entry.name == "ordinal") {
      const std::size_t equals = choice.find('=');
      vocabulary.add_number(choice.substr(0, equals), std::stoi(std::string(choice.substr(equals + 1))),
                            entry.name == "ordinal");
    } else if (const auto term = from_name<Term>(entry.name)) {
      add_term({*term, value, {}}, choice);
    } else {
      throw BadInput(fmt::format(R"("{}" is not a term)", entry.name));
    }
  }

  void add_term(TermSpelling spelling, std::string_view text) {
    vocabulary.learn(text, spelling.words);
    const WordId first = spelling.words.at(0);
    by_first_word.resize(std::max<std::size_t>(by_first_word.size(), first + 1));
    TermsOfWord& known = by_first_word[first];
    known.terms |= bit_of(spelling.term);
    const auto shorter = std::ranges::find_if(known.spellings, [&](const TermSpelling& other) {
      return other.words.size() < spelling.words.size();
    });
    known.spellings.insert(shorter, std::move(spelling));
  }

  std::uint64_t terms_starting(WordId word) const {
    return word < by_first_word.size() ? by_first_word[word].terms : 0;
  }

  Vocabulary vocabulary;
  std::vector<TermsOfWord> by_first_word;
};

const Languages& languages() {
  static const Languages built;
  return built;
}

}  // namespace

const Vocabulary& base_vocabulary() { return languages().vocabulary; }

bool may_start_quantity(const Token& token) {
  constexpr std::uint64_t only_inside = bit_of(Term::link) | bit_of(Term::plus) | bit_of(Term::range) |
                                        bit_of(Term::before) | bit_of(Term::padding) |
                                        bit_of(Term::other_unit);
  return token.kind == symbol::number || (languages().terms_starting(token.word) & ~only_inside) != 0;
}

std::optional<int> Cursor::take(Term term) {
  if (at_ == tokens_.size()) return std::nullopt;
  const Languages& known = languages();
  const Tokens rest = tokens_.subspan(at_);
  if ((known.terms_starting(rest[0].word) & bit_of(term)) == 0) return std::nullopt;
  for (const TermSpelling& spelling : known.by_first_word[rest[0].word].spellings) {
    if (spelling.term != term || spelling.words.size() > rest.size()) continue;
    if (std::ranges::equal(spelling.words, rest.first(spelling.words.size()), {}, {}, &Token::word)) {
      at_ += spelling.words.size();
      return spelling.value;
    }
  }
  return std::nullopt;
}

}  // namespace readback
