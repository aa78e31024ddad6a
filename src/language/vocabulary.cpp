#include "language/vocabulary.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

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

WordId Vocabulary::intern(std::string_view folded) {
  if (folded == "?") return symbol::question;
  const std::uint64_t key = fingerprint(folded);
  WordId& id = ids_[key];
  if (id == symbol::none) {
    id = static_cast<WordId>(entries_.size());
    entries_.push_back({.token = {.fingerprint = key, .word = id}});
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
  auto& known = entries_[words[0]].respellings;
  known.insert(words.size() == 2 ? known.begin() : known.end(), std::move(respelling));
}

void Vocabulary::add_name(std::string_view word) {
  for (const WordId id : intern_all(word)) entries_[id].token.kind = symbol::unknown;
}

void Vocabulary::add_number(std::string_view word, int value, bool ordinal) {
  for (const WordId id : intern_all(word)) {
    Token& token = entries_[id].token;
    token.kind = symbol::number;
    token.value = value;
    token.ordinal = ordinal;
  }
}

const Vocabulary::Respelling* Vocabulary::respelling_of(WordId word, WordId following) const {
  for (const Respelling& respelling : entries_[word].respellings) {
    if (respelling.second == symbol::none || respelling.second == following) return &respelling;
  }
  return nullptr;
}

void Vocabulary::append_word(WordId word, const Token& place, std::vector<Token>& tokens) const {
  Token& token = tokens.emplace_back(entries_[word].token);
  token.turn = place.turn;
  token.begin = place.begin;
  token.end = place.end;
}

bool Vocabulary::split_elision(std::string_view folded, const Token& place,
                               std::vector<Token>& tokens) const {
  // Shorter remainders would cut up ordinary words: "land", "tour".
  constexpr std::size_t shortest_remainder = 5;
  for (const std::string& prefix : elisions_) {
    if (folded.size() < prefix.size() + shortest_remainder || folded[0] != prefix[0]) continue;
    const std::string_view rest = folded.substr(prefix.size());
    if (!folded.starts_with(prefix) || std::string_view("aeiouh").find(rest[0]) == std::string_view::npos)
      continue;
    if (const WordId word = ids_.find(fingerprint(rest))) {
      append_word(ids_.find(fingerprint(prefix)), place, tokens);
      append_word(word, place, tokens);
      return true;
    }
  }
  return false;
}

// Appends the respelled tokens after those from `from` on, and then removes the originals.
void Vocabulary::apply_respellings(std::vector<Token>& tokens, std::size_t from) const {
  const std::size_t end = tokens.size();
  for (std::size_t at = from; at < end; ++at) {
    Token token = tokens[at];
    const Respelling* respelling =
        respelling_of(token.word, at + 1 < end ? tokens[at + 1].word : symbol::none);
    if (respelling == nullptr) {
      tokens.push_back(token);
      continue;
    }
    if (respelling->second != symbol::none) token.end = tokens[++at].end;
    for (const WordId word : respelling->meaning) append_word(word, token, tokens);
  }
  tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(from),
               tokens.begin() + static_cast<std::ptrdiff_t>(end));
}

void Vocabulary::read(std::string_view text, std::uint32_t turn, std::vector<Token>& tokens) const {
  const std::size_t start = tokens.size();
  for (WordScanner scanner(text); scanner.next();) {
    const std::string_view folded = scanner.folded();
    Token token{.fingerprint = fingerprint(folded),
                .kind = symbol::unknown,
                .turn = turn,
                .begin = static_cast<std::uint32_t>(scanner.begin()),
                .end = static_cast<std::uint32_t>(scanner.end())};
    token.word = ids_.find(token.fingerprint);
    if (folded[0] == '?') {
      token.word = symbol::question;
      token.kind = symbol::none;
      tokens.push_back(token);
    } else if (is_digit(folded[0])) {
      read_digits(folded, text.substr(0, scanner.begin()), token);
      tokens.push_back(token);
    } else if (token.word != symbol::none) {
      append_word(token.word, token, tokens);
    } else if (!split_elision(folded, token, tokens)) {
      tokens.push_back(token);
    }
  }
  const auto first =
      std::find_if(tokens.begin() + static_cast<std::ptrdiff_t>(start), tokens.end(),
                   [&](const Token& token) { return !entries_[token.word].respellings.empty(); });
  apply_respellings(tokens, static_cast<std::size_t>(first - tokens.begin()));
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
