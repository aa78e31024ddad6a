#include "judge/reply.hpp"

#include <algorithm>

#include "judge/quantity.hpp"
#include "judge/scope.hpp"

namespace readback {
namespace {

const Phrase& neighbour(const Phrase& phrase, std::ptrdiff_t step, Families skipped) {
  constexpr int clause_length = 12;
  const Phrase* found = &phrase;
  for (int distance = 0; distance < clause_length && found->family != Family::edge; ++distance) {
    found += step;
    if (!found->is(skipped)) break;
  }
  return *found;
}

// How much of `found` may be kept, when a phrase that matters more starts inside it and runs past its end.
std::size_t length_before_rival(Tokens rest, Found<Family> found, const Phrasebook<Family>& book) {
  const auto phrase_at = [&](std::size_t start) { return book.find(rest.subspan(start)); };
  if (families::any_yes.has(found.meaning) || found.meaning == Family::short_answer) {
    // "I can. Don't count on it" is not "I can do".
    const bool splits_negation =
        found.length < rest.size() && book.find(rest.subspan(found.length, 1)).meaning == Family::negator;
    return splits_negation && phrase_at(found.length - 1).length > 1 ? found.length - 1 : found.length;
  }
  if (!(families::refusals | families::doubts).has(found.meaning)) return found.length;
  // "Je ne veux plus de vos appels" is more than "je ne veux plus".
  for (std::size_t start = 1; start < found.length; ++start) {
    const Found<Family> rival = phrase_at(start);
    if (start + rival.length > found.length && rival.meaning == Family::opt_out) return start;
  }
  return found.length;
}

Found<Family> longest_phrase(Tokens rest, const Phrasebook<Family>& book) {
  const Found<Family> found = book.find(rest);
  const std::size_t kept = found.length > 1 ? length_before_rival(rest, found, book) : found.length;
  return kept == found.length ? found : book.find(rest.first(kept));
}

// Of a phrase and a quantity that start at the same word the longer wins, and the phrase wins a tie.
Phrase next_phrase(Tokens rest, const Phrasebook<Family>& book, Reply& reply) {
  // A reply of one word that can be a number is one: "One."
  const bool is_lone_number = reply.phrases.size() == 1 && rest.size() == 2 && rest[0].kind == symbol::number;
  const Found<Family> found = is_lone_number ? Found<Family>{} : longest_phrase(rest, book);

  const Quantity quantity = read_quantity(rest, book.ask(), reply.phrases.back().family);
  const bool is_count =
      quantity.is_bare_hour && (rest[1].kind == symbol::unknown ||
                                reply.phrases.back().is(families::loose_words | Families{Family::callback}));
  if (is_count && found.length == 0) {
    return {.family = Family::duration, .words = rest.first(1), .duration = {rest[0].value}};
  }
  if (quantity.length > found.length && quantity.when) {
    reply.times.push_back(*quantity.when);
    return {.family = Family::when,
            .words = rest.first(quantity.length),
            .when = static_cast<std::uint32_t>(reply.times.size() - 1)};
  }
  if (quantity.length > found.length) {
    return {.family = Family::duration, .words = rest.first(quantity.length), .duration = *quantity.duration};
  }
  if (found.length > 0) {
    return {.family = found.meaning,
            .negated_by_no = found.negated_by_no,
            .words = rest.first(std::min(found.length, rest.size() - 1))};
  }
  return {.family = rest[0].word == symbol::question ? Family::question_mark : Family::unknown,
          .words = rest.first(1)};
}

}  // namespace

const Phrase& before(const Phrase& phrase, Families skipped) { return neighbour(phrase, -1, skipped); }
const Phrase& after(const Phrase& phrase, Families skipped) { return neighbour(phrase, 1, skipped); }

Tokens words_between(const Phrase& first, const Phrase& last) {
  return {first.words.begin(), last.words.end()};
}

Tokens clause_from(const Phrase& phrase) {
  const Phrase& past_clause = after(phrase, families::loose_words);
  return words_between(phrase, past_clause.is(families::loose_words) ? past_clause : *(&past_clause - 1));
}

Reply read_reply(Tokens tokens, const Phrasebook<Family>& book, const FlatMap& agent_words) {
  Reply reply;
  reply.phrases.reserve(tokens.size() + 1);
  reply.phrases.push_back({.words = tokens.first(0)});
  while (tokens.size() > 1) {
    Phrase phrase = next_phrase(tokens, book, reply);
    if (phrase.family == Family::unknown && agent_words.find(tokens[0].fingerprint) != 0) {
      phrase.family = Family::echo;
    }
    tokens = tokens.subspan(phrase.words.size());
    reply.phrases.push_back(phrase);
  }
  reply.phrases.push_back({.words = tokens.first(0)});

  apply_scopes(reply.phrases, book);
  for (const Phrase& phrase : reply.spoken()) reply.families.add(phrase.family);
  return reply;
}

bool is_ruled_out(const Phrase& time) {
  constexpr Families against = families::refusals | Families{Family::negator};
  const Phrase& next = after(time, between_words);
  return before(time, families::links).is(against) ||
         (next.is(against) && after(next).family != Family::when);
}

}  // namespace readback
