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

constexpr std::uint64_t whole_times = bit_of(Term::span) | bit_of(Term::fraction) | bit_of(Term::named_hour) |
                                      bit_of(Term::half_day) | bit_of(Term::today_half) |
                                      bit_of(Term::weekday) | bit_of(Term::month) | bit_of(Term::days_ahead) |
                                      bit_of(Term::weeks_later);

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
    const bool is_alone = spelling.words.size() == 1 && (bit_of(spelling.term) & whole_times) != 0;
    vocabulary.add_terms(first, bit_of(spelling.term) | (is_alone ? names_time_alone : 0));
    if (spelling.words.size() > 1) vocabulary.add_terms(spelling.words[1], continues_term);
    std::vector<TermSpelling>& known = by_first_word[first];
    const auto is_shorter = [&](const TermSpelling& other) {
      return other.words.size() < spelling.words.size();
    };
    const auto place = std::ranges::find_if(known, is_shorter);
    known.insert(place, std::move(spelling));
  }

  Vocabulary vocabulary;
  // Longest first. One word is often several terms ("to" is a range and "before"), so a reader asks for the
  // one it wants.
  std::vector<std::vector<TermSpelling>> by_first_word;
};

const Languages& languages() {
  static const Languages built;
  return built;
}

}  // namespace

const Vocabulary& base_vocabulary() { return languages().vocabulary; }

std::optional<int> Cursor::take_spelling(Term term) {
  const Tokens rest = tokens_.subspan(at_);
  for (const TermSpelling& spelling : languages().by_first_word[rest[0].word]) {
    if (spelling.term != term || spelling.words.size() > rest.size()) continue;
    if (std::ranges::equal(spelling.words, rest.first(spelling.words.size()), {}, {}, &Token::word)) {
      at_ += spelling.words.size();
      return spelling.value;
    }
  }
  return std::nullopt;
}

}  // namespace readback
