#include "review/checks/surroundings.hpp"

#include <ranges>

#include "base/text.hpp"
#include "language/terms.hpp"
#include "language/words.hpp"

namespace readback::review {
namespace {

// The agent's last sentence before a turn of the person's.
std::string_view question_before(std::size_t turn, const Speech& speech) {
  while (turn > 0 && speech.is_persons(turn)) --turn;
  const std::vector<Stretch> sentences =
      speech.is_agents(turn) ? speech.sentences_of(turn) : std::vector<Stretch>();
  return sentences.empty() ? "" : speech.text_of(sentences.back());
}

// The words of its key, and of the names beside it: "items.0.quantity" is about what "items.0.name" says.
std::vector<std::string> labels_of(const Leaf& leaf, std::span<const Leaf> all) {
  std::vector<std::string> labels = words_of_key(leaf.path);
  const std::string_view parent = std::string_view(leaf.path).substr(0, leaf.path.rfind('.') + 1);
  for (const Leaf& other : all) {
    if (!parent.empty() && other.path.starts_with(parent) && other.value.is_string() &&
        other.kind != leaf.kind)
      std::ranges::move(words_of_key(other.value.get_ref<const std::string&>()), std::back_inserter(labels));
  }
  return labels;
}

}  // namespace

bool has_word_like(std::string_view text, std::string_view word) {
  constexpr std::size_t stem = 5;
  for (WordScanner said(text); word.size() >= 2 && said.next();) {
    const std::size_t length = std::min({stem, word.size(), said.folded().size()});
    if (said.folded() == word || (length >= 4 && said.folded().starts_with(word.substr(0, length))))
      return true;
  }
  return false;
}

bool is_an_article(const Mention& mention, const Speech& speech) {
  const Stretch words = mention.words;
  if (mention.amounts != std::vector{1.0} || mention.minutes || is_digit(speech.text_of(words)[0]))
    return false;
  if (speech.is_persons(words.turn) && speech.is_question(speech.sentence_of(words))) return true;
  const std::string_view rest = speech.text_of({words.turn, words.end, speech.clause_of(words).end});
  const std::string_view question = question_before(words.turn, speech);
  std::size_t count = 0;
  for (WordScanner next(rest); count < 3 && next.next(); ++count) {
    if (next.folded().size() >= 4 && has_word_like(question, next.folded())) return false;
  }
  const Tokens after = speech.tokens_of({words.turn, words.end});
  return count > 0 && !speech.starts(Mark::wind_down, after[0]);
}

bool may_replace(const Mention& mention, const Leaf& leaf, const Speech& speech) {
  const Stretch words = mention.words;
  if (speech.is_persons(words.turn) || (leaf.minutes && mention.minutes)) return true;
  const Tokens after = speech.tokens_of({words.turn, words.end, speech.clause_of(words).end});
  return !leaf.minutes && !mention.minutes && (after.empty() || !Cursor(after).sees(Term::other_unit));
}

bool is_in_its_year(cctz::civil_day day, const Mention& mention, const HeardLeg& leg) {
  const Tokens after = leg.speech().tokens_of({mention.words.turn, mention.words.begin});
  for (const Token& token :
       after.first(std::min(after.size(), leg.speech().tokens_of(mention.words).size() + 2))) {
    if (token.digits == 4 && token.value >= 1900 && token.value < 2200) return token.value == day.year();
  }
  const auto today = leg.question().now;
  return !today || (day - cctz::civil_day(*today) >= -60 && day - cctz::civil_day(*today) <= 366);
}

bool fits_half_day(const When& claimed, const Mention& mention, const Speech& speech) {
  if (!claimed.half_day || mention.when->half_day) return true;
  const auto is_said = [&](Mark mark) {
    return std::ranges::any_of(std::views::iota(std::size_t{0}, speech.turns().size()),
                               [&](std::size_t turn) { return speech.has(mark, {turn}); });
  };
  const int hour = *claimed.half_day + *claimed.clock / 60;
  if (is_said(Mark::morning) != is_said(Mark::evening))
    return is_said(Mark::morning) == (hour < 12) || hour == 12;
  return hour >= 8 && hour < 20;
}

bool is_about(const Leaf& leaf, const Leaf* other, std::span<const Leaf> result, Stretch words,
              const Speech& speech) {
  const auto names = [&](std::string_view text, const Leaf& one, const Leaf* besides) {
    const std::vector<std::string> shared =
        besides != nullptr ? labels_of(*besides, result) : std::vector<std::string>();
    return std::ranges::any_of(labels_of(one, result), [&](const std::string& word) {
      return std::ranges::count(shared, word) == 0 && has_word_like(text, word);
    });
  };
  // The nearest words that name either decide: "two adults and three children".
  const Stretch clause = speech.clause_of(words);
  const Tokens after = speech.tokens_of({words.turn, words.end, clause.end});
  std::vector<std::string_view> nearest_first;
  for (std::size_t count = 1; count <= std::min<std::size_t>(after.size(), 2); ++count) {
    if (may_start_quantity(after.subspan(count - 1)) || Cursor(after.subspan(count - 1)).sees(Term::plus))
      break;
    nearest_first.push_back(speech.text_of({words.turn, words.end, after[count - 1].end}));
  }
  const Tokens before = speech.tokens_of({words.turn, clause.begin, words.begin});
  for (std::size_t count = 1; count <= std::min<std::size_t>(before.size(), 6); ++count)
    nearest_first.push_back(speech.text_of({words.turn, before[before.size() - count].begin, words.begin}));
  if (speech.is_persons(words.turn)) nearest_first.push_back(question_before(words.turn, speech));
  for (const std::string_view text : nearest_first) {
    if (other != nullptr && names(text, *other, &leaf)) return false;
    if (names(text, leaf, other)) return true;
  }
  return false;
}

bool has_another_name(std::size_t turn, std::span<const Leaf> result, const Speech& speech) {
  const std::string_view text = speech.text_of({turn});
  for (WordScanner word(text); word.next();) {
    const std::string_view before = trimmed(text.substr(0, word.begin()));
    const char first = text[word.begin()];
    // "I'm" and "OK" are none.
    if (word.folded().size() <= 2 || first < 'A' || first > 'Z' ||
        text.substr(word.begin()).starts_with("I'") || before.empty() ||
        std::string_view(".?!").find(before.back()) != std::string_view::npos ||
        speech.has(Mark::title, {turn, word.begin(), word.end()}) ||
        may_start_quantity(speech.tokens_of({turn, word.begin()})))
      continue;
    const auto has_it = [&](const Leaf& any) {
      return any.value.is_string() && has_word_like(any.value.get_ref<const std::string&>(), word.folded());
    };
    if (std::ranges::none_of(result, has_it)) return true;
  }
  return false;
}

}  // namespace readback::review
