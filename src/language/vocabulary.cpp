#include "language/vocabulary.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <span>

#include "base/error.hpp"
#include "language/words.hpp"

namespace readback {
namespace {

void read_digits(std::string_view digits, std::string_view before, Token& token) {
  // The digits of "p99" or "sev2" are part of a name; those of "15h30" are not.
  const char last = before.empty() ? ' ' : static_cast<char>(before.back() | ' ');
  const bool follows_digit = before.size() > 1 && is_digit(before[before.size() - 2]);
  if (last >= 'a' && last <= 'z' && !follows_digit) return;
  token.kind = symbol::number;
  token.digits = static_cast<std::uint8_t>(digits.size());
  token.value = std::numeric_limits<std::int32_t>::max();
  std::from_chars(digits.data(), digits.data() + digits.size(), token.value);
  if (follows_digit) token.joiner = before.back();
}

}  // namespace

Vocabulary::Vocabulary() : tokens_(symbol::first_word) { tokens_[symbol::question].word = symbol::question; }

WordId Vocabulary::intern(std::string_view folded) {
  if (folded == "?") return symbol::question;
  const std::uint64_t key = fingerprint(folded);
  WordId& id = ids_[key];
  if (id == symbol::none) {
    id = static_cast<WordId>(tokens_.size());
    tokens_.push_back({.fingerprint = key, .word = id});
  }
  return id;
}

std::vector<WordId> Vocabulary::intern_all(std::string_view text) {
  std::vector<WordId> words;
  for (WordScanner scanner(text); scanner.next();) words.push_back(intern(scanner.folded()));
  return words;
}

void Vocabulary::respell(std::string_view spelling, std::string_view meaning) {
  const std::vector<WordId> words = intern_all(spelling);
  if (words.empty() || words.size() > 2) throw BadInput("a spelling has one or two words");
  Respelling respelling{.second = words.size() == 2 ? words[1] : symbol::none,
                        .meaning = intern_all(meaning)};
  respellings_.resize(tokens_.size());
  auto& known = respellings_[words[0]];
  known.insert(words.size() == 2 ? known.begin() : known.end(), std::move(respelling));
}

void Vocabulary::add_name(std::string_view word) {
  for (const WordId id : intern_all(word)) tokens_[id].kind = symbol::unknown;
}

void Vocabulary::add_number(std::string_view word, int value, bool ordinal) {
  for (const WordId id : intern_all(word)) {
    Token& token = tokens_[id];
    token.kind = symbol::number;
    token.value = value;
    token.ordinal = ordinal;
  }
}

const Vocabulary::Respelling* Vocabulary::respelling_of(WordId word, WordId following) const {
  if (!is_respelled(word)) return nullptr;
  for (const Respelling& respelling : respellings_[word]) {
    if (respelling.second == symbol::none || respelling.second == following) return &respelling;
  }
  return nullptr;
}

// Appends tokens, holding back each word that has a respelling until it knows the word after.
class Vocabulary::Reader {
 public:
  Reader(const Vocabulary& vocabulary, std::vector<Token>& tokens)
      : vocabulary_(vocabulary), tokens_(tokens) {}

  void add_word(WordId word, Place place) {
    if (held_ != symbol::none && release_held(word, place)) return;
    if (vocabulary_.is_respelled(word)) {
      held_ = word;
      held_place_ = place;
    } else {
      append(word, place);
    }
  }

  Token& add_unknown(std::string_view folded, Place place) {
    finish();
    Token& token = append(symbol::none, place);
    token.fingerprint = fingerprint(folded);
    token.kind = symbol::unknown;
    return token;
  }

  void finish() {
    if (held_ != symbol::none) release_held(symbol::none, {});
  }

 private:
  Token& append(WordId word, Place place) {
    Token& token = tokens_.emplace_back(vocabulary_.tokens_[word]);
    token.turn = place.turn;
    token.begin = place.begin;
    token.end = place.end;
    return token;
  }

  // Returns whether `following` was part of the held word's spelling.
  bool release_held(WordId following, Place following_place) {
    const WordId word = std::exchange(held_, symbol::none);
    const Respelling* respelling = vocabulary_.respelling_of(word, following);
    const bool takes_both = respelling != nullptr && respelling->second != symbol::none;
    if (takes_both) held_place_.end = following_place.end;
    for (const WordId meant : respelling != nullptr ? std::span(respelling->meaning) : std::span(&word, 1)) {
      append(meant, held_place_);
    }
    return takes_both;
  }

  const Vocabulary& vocabulary_;
  std::vector<Token>& tokens_;
  WordId held_ = symbol::none;
  Place held_place_;
};

std::optional<std::pair<WordId, WordId>> Vocabulary::split_elision(std::string_view folded) const {
  // Shorter remainders would cut up ordinary words: "land", "tour".
  constexpr std::size_t shortest_remainder = 5;
  for (const std::string& prefix : elisions_) {
    if (folded.size() < prefix.size() + shortest_remainder || folded[0] != prefix[0] ||
        !folded.starts_with(prefix)) {
      continue;
    }
    const std::string_view rest = folded.substr(prefix.size());
    if (std::string_view("aeiouh").find(rest[0]) == std::string_view::npos) continue;
    if (const WordId word = ids_.find(fingerprint(rest))) {
      return std::pair(ids_.find(fingerprint(prefix)), word);
    }
  }
  return std::nullopt;
}

void Vocabulary::read(std::string_view text, std::uint32_t turn, std::vector<Token>& tokens) const {
  Reader reader(*this, tokens);
  for (WordScanner scanner(text); scanner.next();) {
    const std::string_view folded = scanner.folded();
    const Place place{turn, static_cast<std::uint32_t>(scanner.begin()),
                      static_cast<std::uint32_t>(scanner.end())};
    const WordId word = folded[0] == '?' ? symbol::question : ids_.find(fingerprint(folded));
    if (is_digit(folded[0])) {
      Token& token = reader.add_unknown(folded, place);
      token.word = word;
      read_digits(folded, text.substr(0, place.begin), token);
    } else if (word != symbol::none) {
      reader.add_word(word, place);
    } else if (const auto parts = split_elision(folded)) {
      reader.add_word(parts->first, place);
      reader.add_word(parts->second, place);
    } else {
      reader.add_unknown(folded, place);
    }
  }
  reader.finish();
}

void Vocabulary::learn(std::string_view text, std::vector<WordId>& words) {
  WordScanner scanner(text);
  const auto next_word = [&] { return scanner.next() ? intern(scanner.folded()) : symbol::none; };
  for (WordId word = next_word(); word != symbol::none;) {
    const WordId following = next_word();
    const Respelling* respelling = respelling_of(word, following);
    if (respelling == nullptr) {
      words.push_back(word);
    } else {
      words.insert(words.end(), respelling->meaning.begin(), respelling->meaning.end());
    }
    word = respelling != nullptr && respelling->second != symbol::none ? next_word() : following;
  }
}

}  // namespace readback
