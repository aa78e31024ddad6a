#include "judge/scope.hpp"

namespace readback {
namespace {

// Without its accent the Spanish "sí" is "if", as is the French "si". It is a yes only where what follows
// cannot be the clause that an "if" would need.
void settle_yes_or_if(std::span<Phrase> phrases) {
  constexpr Families clause =
      families::loose_words | Families{Family::negator, Family::obstacle, Family::delegate};
  bool after_commitment = false;
  for (Phrase& phrase : phrases) {
    after_commitment = after_commitment || phrase.family == Family::commit;
    if (phrase.family != Family::yes_or_if) continue;
    const Phrase& next = after(phrase, {Family::when, Family::deny});
    const bool follows_yes = before(phrase).family == Family::affirm;
    const bool qualifies = before(phrase).family == Family::commit && next.is({Family::agree, Family::ready});
    const bool is_if =
        next.is(clause) || (after(phrase).family == Family::deny && after_commitment) || qualifies;
    phrase.family = is_if && !follows_yes ? Family::condition : Family::affirm;
  }
}

// An opener governs the rest of its clause, whether or not a question mark was heard.
void mark_opened_question(std::span<Phrase> from_opener) {
  bool has_content = false;
  for (Phrase& phrase : from_opener.subspan(1)) {
    if (phrase.is({Family::edge, Family::question})) return;
    if (!phrase.is(families::loose_words)) {
      phrase.questioned = !has_content || phrase.family == Family::when;
      return;
    }
    has_content = has_content || phrase.is(families::content);
    phrase.questioned = true;
  }
}

// `sentence` is all since the last question mark. The question starts at its last opener. With none, it is
// the unknown words at the end, or else everything.
void mark_closed_question(std::span<Phrase> sentence) {
  std::size_t start = sentence.size();
  while (start > 0 && sentence[start - 1].family != Family::question) --start;
  if (start == 0) {
    bool has_content = false;
    start = sentence.size();
    for (; start > 0 && sentence[start - 1].is(families::loose_words); --start) {
      has_content = has_content || sentence[start - 1].family == Family::unknown;
    }
    if (!has_content) start = 0;
  }
  for (Phrase& phrase : sentence.subspan(start)) phrase.questioned = true;
}

void mark_questions(std::span<Phrase> phrases) {
  std::size_t sentence = 1;
  for (std::size_t at = 1; at + 1 < phrases.size(); ++at) {
    const Phrase& phrase = phrases[at];
    if (phrase.family == Family::question) mark_opened_question(phrases.subspan(at));
    if (phrase.family == Family::question_mark)
      mark_closed_question(phrases.subspan(sentence, at - sentence));
    // A phrase that is spelled with its question mark is the whole question: "okay?", "what?".
    if (phrase.words.back().word == symbol::question) sentence = at + 1;
  }
}

bool is_negated(const Phrase& phrase, const Lexicon& lexicon, Ask ask) {
  // "No, I'll take it" starts a new clause, and "no lo tomo" does not.
  const bool has_subject = lexicon.recipient_phrase(phrase.words.first(1), ask).meaning == Family::subject;
  if (before(phrase).family == Family::deny) return !has_subject;
  return before(phrase, {Family::glue, Family::filler}).family == Family::negator &&
         (!has_subject || before(phrase).family != Family::filler);
}

void apply_negation(std::span<Phrase> phrases, const Lexicon& lexicon, Ask ask) {
  for (Phrase& phrase : phrases) {
    if (phrase.is(families::firm_yes) && is_negated(phrase, lexicon, ask)) {
      phrase.family = ask == Ask::receipt ? Family::unheard : Family::decline;
      phrase.words = words_between(before(phrase, {Family::glue, Family::filler}), phrase);
    } else if (phrase.is({Family::affirm, Family::assent, Family::identity}) &&
               before(phrase, {Family::glue, Family::filler}).family == Family::negator) {
      phrase.family = Family::deny;
    }
  }
}

}  // namespace

void apply_scopes(std::span<Phrase> phrases, const Lexicon& lexicon, Ask ask) {
  mark_questions(phrases);
  settle_yes_or_if(phrases);
  apply_negation(phrases, lexicon, ask);
}

}  // namespace readback
