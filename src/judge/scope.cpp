#include "judge/scope.hpp"

#include <algorithm>

namespace readback {
namespace {

// Without its accent the Spanish "sí" is "if", as is the French "si". It is a yes only where what follows
// cannot be the clause that an "if" would need.
bool means_if(const Phrase& phrase, bool has_commitment) {
  constexpr Families adverbs{Family::filler,  Family::when,   Family::duration, Family::within,
                             Family::roughly, Family::resume, Family::deny};
  constexpr Families clause =
      families::content | Families{Family::negator, Family::obstacle, Family::delegate, Family::absent};
  const bool follows_answer = before(phrase, adverbs | Families{Family::contrast}).is(families::firm_yes);
  // "Sí, puedo" is a yes on its own, and a condition beside another yes.
  if (phrase.words.size() > 1) return has_commitment || before(phrase).is(families::any_yes);

  const Phrase& next = after(phrase, adverbs | families::function_words);
  if (next.is(clause)) return true;
  if (!next.is({Family::agree, Family::assent, Family::ready, Family::aside})) return false;
  // "Voy si me viene bien", "si está bien el coche, voy".
  if (follows_answer) {
    return before(phrase).family != Family::agree && before(next).family != Family::duration;
  }
  return next.family != Family::aside && after(next).is(families::links) &&
         after(next, families::loose_words | adverbs).family == Family::commit;
}

// "I will" is an answer where it is a whole clause, and otherwise part of something else.
bool is_whole_clause(const Phrase& phrase, Ask ask) {
  constexpr Families new_clause{Family::edge, Family::affirm,       Family::thanks,  Family::commit,
                                Family::lead, Family::short_answer, Family::question};
  const Phrase& next = after(phrase, {Family::filler, Family::roughly});
  // "I will. Ten minutes", but not "I am ten minutes away".
  const bool gives_eta = ask == Ask::ownership && next.family == Family::duration &&
                         !after(next).is({Family::ready, Family::preposition});
  return (next.is(new_clause) || gives_eta) && !before(phrase).is(families::loose_words);
}

void settle_ambiguous_words(std::span<Phrase> phrases, Ask ask) {
  const bool has_commitment = std::ranges::find(phrases, Family::commit, &Phrase::family) != phrases.end();
  for (Phrase* previous = phrases.data(); Phrase & phrase : phrases) {
    if (phrase.family == Family::short_answer) {
      phrase.family = is_whole_clause(phrase, ask) ? Family::agree : Family::plan;
    } else if (phrase.family == Family::condition && previous->family == Family::callback) {
      // "Call me back if that changes" asks for nothing now.
      previous->family = phrase.family = Family::aside;
    } else if (phrase.family == Family::callback && previous->family == Family::negator) {
      phrase.family = Family::aside;
    } else if (phrase.family == Family::yes_or_if) {
      // What has been heard cannot hang on a condition.
      const bool is_if = (ask != Ask::receipt || !has_commitment) && means_if(phrase, has_commitment);
      phrase.family = is_if ? Family::condition : Family::affirm;
    }
    previous = &phrase;
  }
}

// An opener governs the rest of its clause, whether or not a question mark was heard.
void mark_opened_question(std::span<Phrase> from_opener) {
  bool has_content = false;
  for (Phrase& phrase : from_opener.subspan(1)) {
    if (phrase.is({Family::edge, Family::question})) return;
    if (!phrase.is(families::loose_words)) {
      // A no that follows is heard all the same.
      phrase.questioned = phrase.family == Family::when ||
                          (!has_content && phrase.is(families::any_yes | Families{Family::duration}));
      return;
    }
    has_content = has_content || phrase.is(families::content);
    phrase.questioned = true;
  }
}

// A question that is asked back does not start with "yes, I'll take it", and go on.
std::size_t length_of_full_yes(std::span<const Phrase> sentence) {
  const auto is_yes = [](const Phrase& phrase) { return phrase.is(families::any_yes); };
  const auto length = static_cast<std::size_t>(std::ranges::find_if_not(sentence, is_yes) - sentence.begin());
  return length > 1 && length < sentence.size() && sentence[0].family == Family::affirm ? length : 0;
}

// `sentence` is all since the last question mark. The question starts at its last opener. With none, it is
// the unknown words at the end, or else everything.
void mark_closed_question(std::span<Phrase> sentence) {
  std::size_t start = sentence.size();
  while (start > 0 && !sentence[start - 1].is({Family::question, Family::confused, Family::unheard})) --start;
  if (start == 0) {
    bool has_content = false;
    start = sentence.size();
    constexpr Families inside_clause =
        families::loose_words | Families{Family::filler,       Family::when,     Family::within,
                                         Family::roughly,      Family::resume,   Family::elapsed,
                                         Family::short_answer, Family::yes_or_if};
    for (; start > 0 && sentence[start - 1].is(inside_clause); --start) {
      has_content = has_content || sentence[start - 1].family == Family::unknown;
    }
    if (!has_content) start = length_of_full_yes(sentence);
  }
  for (Phrase& phrase : sentence.subspan(start)) phrase.questioned = true;
}

void mark_questions(std::span<Phrase> phrases) {
  std::size_t sentence = 1;
  for (std::size_t at = 1; at + 1 < phrases.size(); ++at) {
    const Phrase& phrase = phrases[at];
    if (phrase.family == Family::question) mark_opened_question(phrases.subspan(at));
    if (phrase.family == Family::question_mark) {
      mark_closed_question(phrases.subspan(sentence, at - sentence));
    }
    // A phrase that is spelled with its question mark is the whole question: "okay?", "what?".
    if (phrase.words.back().word == symbol::question) sentence = at + 1;
  }
}

bool has_subject(const Phrase& phrase, const Phrasebook<Family>& book) {
  const Found<Family> first_word = book.find(phrase.words.first(1));
  return first_word.length > 0 &&
         Families{Family::subject, Family::deny, Family::lead}.has(first_word.meaning);
}

// The negator that governs a yes, if one does.
const Phrase* negation_of(const Phrase& yes, bool own_subject) {
  const Phrase& previous = before(yes, {Family::filler});
  // "No, yo lo tomo" starts a new clause, and "no lo tomo" does not.
  if (previous.family == Family::negator || (previous.family == Family::deny && yes.negated_by_no)) {
    return own_subject ? nullptr : &previous;
  }
  // "Not that I'll take it".
  const Phrase& farther = before(yes, families::function_words);
  return farther.family == Family::negator ? &farther : nullptr;
}

// Whether the words of a yes are only part of a longer clause, which means something else.
bool is_embedded(const Phrase& yes, bool own_subject, Ask ask) {
  const Phrase& previous = before(yes);
  // "Anda contando que yo lo tomo".
  if (previous.family == Family::subordinator && before(previous).is(families::content)) return true;
  // Spanish verbs and "got it" need no subject, but "send me a copy" holds no "copy that".
  const bool needs_no_subject = yes.family == Family::keep ||
                                (yes.family == Family::commit && (yes.negated_by_no || ask == Ask::receipt));
  const bool stands_alone =
      own_subject || (needs_no_subject && (yes.words.size() > 1 || !previous.is(families::links)));
  // "Ben is on it", "that's exactly when".
  if (!stands_alone && previous.is(families::links) && !before(previous).is({Family::edge, Family::affirm})) {
    return true;
  }
  // "I'm good".
  if (previous.family == Family::plan && yes.family == Family::assent) return true;
  // "Bob's better", "a good question".
  if (!stands_alone && previous.family == Family::unknown && yes.family != Family::affirm) return true;
  // "I'll be there in spirit", "that works for my husband".
  const bool goes_on = after(yes).is({Family::preposition, Family::within});
  return goes_on && yes.is(families::firm_yes) &&
         after(after(yes), families::function_words).family == Family::unknown;
}

// "C'est bien le problème", "I'll have it cancelled": with no other yes beside it, and no ETA to bear it out,
// a yes has to end where its phrase ends.
bool runs_on_alone(const Phrase& yes, Ask ask) {
  const bool is_exposed =
      yes.family == Family::agree || (yes.family == Family::commit && ask == Ask::booking);
  const Phrase& next = after(yes, families::links);
  return is_exposed && next.family == Family::unknown && !next.questioned &&
         !before(yes, {Family::filler, Family::when}).is(families::any_yes);
}

void check_each_yes(std::span<Phrase> phrases, const Phrasebook<Family>& book) {
  for (Phrase& phrase : phrases) {
    if (!phrase.is(families::any_yes | Families{Family::identity})) continue;
    const bool own_subject = has_subject(phrase, book);
    const bool is_firm = phrase.is(families::firm_yes);
    const Phrase* negation = negation_of(phrase, own_subject);
    if (negation != nullptr && is_firm) {
      phrase.family = book.ask() == Ask::receipt ? Family::unheard : Family::decline;
      phrase.words = words_between(*negation, phrase);
    } else if (negation != nullptr && negation->family == Family::negator) {
      phrase.family = Family::deny;
    } else if (phrase.family != Family::identity &&
               (is_embedded(phrase, own_subject, book.ask()) || runs_on_alone(phrase, book.ask()))) {
      // Words of praise, unlike a commitment, cannot hide that somebody else is meant.
      phrase.family = phrase.family == Family::commit ? Family::unknown : Family::echo;
    }
  }
}

}  // namespace

void apply_scopes(std::span<Phrase> phrases, const Phrasebook<Family>& book) {
  mark_questions(phrases);
  settle_ambiguous_words(phrases, book.ask());
  check_each_yes(phrases, book);
}

}  // namespace readback
