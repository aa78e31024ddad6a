#include "judge/clauses.hpp"

#include <algorithm>

namespace readback {
namespace {

constexpr Families small_words =
    families::function_words | Families{Family::filler, Family::roughly, Family::within};
constexpr Families unknown_words{Family::unknown, Family::echo};

// "Maybe the router died. Yes, I'll take it": a full answer, set apart from a doubt about something else.
bool starts_afresh(const Phrase& phrase) {
  const bool stands_apart = before(phrase, small_words | Families{Family::resume}).family == Family::unknown;
  const bool is_full = after(phrase).family == Family::commit || before(phrase).family == Family::resume;
  return phrase.family == Family::affirm && stands_apart && is_full;
}

// Whether the ask is what the clause of `phrase` speaks of: "my laptop won't", "ten minutes isn't".
bool is_subject_of(const Phrase& earlier, const Phrase& phrase) {
  const bool has_verb_between = &earlier + 1 != &phrase;
  return earlier.family == Family::topic ||
         (has_verb_between && earlier.is({Family::duration, Family::when}));
}

}  // namespace

bool releases(const Phrase& phrase, Family binder, Ask ask) {
  // "My neighbour told me already. Yes, I heard it." Nobody passes on another's having heard.
  const bool acknowledges =
      ask == Ask::receipt && phrase.family == Family::affirm && after(phrase).family == Family::commit;
  if (acknowledges && (binder == Family::hedge || binder == Family::reported) &&
      before(phrase, families::links).family != binder && before(phrase).family != Family::negator) {
    return true;
  }
  constexpr Families turns{Family::retract, Family::pause, Family::contrast};
  switch (binder) {
    case Family::condition:
      // "Si je le prends ? Bien sûr."
      return phrase.family == Family::retract ||
             (phrase.family == Family::question_mark && before(phrase).family == binder);
    case Family::instruction:
    case Family::sarcasm:
      return phrase.family == Family::retract;
    case Family::hedge:
      return phrase.is(turns | Families{Family::deny}) || starts_afresh(phrase);
    case Family::callback:
    case Family::reschedule:
    case Family::when:
      return phrase.is(turns | Families{Family::deny});
    case Family::checking:
      return phrase.is({Family::affirm, Family::retract, Family::resume}) ||
             (phrase.family == Family::assent && after(phrase).is(families::any_yes));
    case Family::side_talk:
      return phrase.is(turns | Families{Family::resume, Family::apology, Family::question_mark}) ||
             starts_afresh(phrase);
    default:
      return phrase.is(turns | Families{Family::resume});
  }
}

bool is_garbled(const Phrase& yes) {
  constexpr Families harmless =
      small_words | families::bare_yes |
      Families{Family::echo, Family::topic, Family::resume, Family::apology, Family::when};
  // "Leaning towards yes".
  const Phrase& previous = before(yes);
  if (previous.family == Family::unknown && !previous.questioned && after(yes).family == Family::edge)
    return true;
  const Phrase& next = after(yes, harmless);
  if (next.is({Family::greeting, Family::pickup, Family::identity, Family::introduction})) return true;
  if (next.family != Family::unknown || next.questioned) return false;
  // Unless the same clause, with no word of the ask in it, leads to when they will be ready.
  constexpr Families chatter =
      small_words | Families{Family::unknown, Family::resume, Family::contrast, Family::aside};
  return yes.family != Family::affirm || after(next, chatter).family != Family::ready;
}

bool is_digression(const Phrase& phrase) {
  constexpr Families skipped = small_words | Families{Family::negator, Family::deny};
  const Phrase& next = after(phrase, skipped);
  // In French the verb comes first: "je serai pas là".
  const bool has_content = next.is(unknown_words | Families{Family::aside}) ||
                           (phrase.family == Family::negator && before(phrase).family == Family::unknown &&
                            next.family == Family::edge);
  return has_content && after(phrase, skipped | unknown_words).family != Family::topic &&
         !is_subject_of(before(phrase, families::links), phrase);
}

bool is_about_plans(const Phrase& doubt) {
  constexpr Families plans{Family::plan, Family::aside};
  constexpr Families clause = families::links | unknown_words | Families{Family::subject, Family::roughly};
  const Phrase& next =
      after(doubt, doubt.family == Family::condition ? clause : families::links | Families{Family::roughly});
  const bool is_in_plan = before(doubt, families::links | families::content).is(plans) || next.is(plans);
  return doubt.is({Family::hedge, Family::condition}) && is_in_plan && is_digression(doubt);
}

bool leads_to_remark(const Phrase& turn) {
  return after(turn, {Family::filler, Family::apology, Family::pause, Family::resume, Family::deny})
      .is({Family::aside, Family::opt_out, Family::question, Family::thanks, Family::ready});
}

const Phrase* find_afterthought(const Reply& reply, Ask ask) {
  // Talk cannot undo having heard, unless it shows that they had not.
  if (ask == Ask::receipt && !reply.families.meets({Family::question_mark, Family::apology, Family::topic})) {
    return nullptr;
  }
  const auto is_unknown = [](const Phrase& phrase) {
    return phrase.family == Family::unknown && !phrase.questioned;
  };
  const bool is_polite = reply.families.meets(families::any_yes | Families{Family::thanks, Family::aside});
  const bool is_marked = reply.families.meets({Family::apology, Family::when, Family::resume, Family::topic});
  const int fewest_words = (is_marked ? 1 : 3) + (is_polite ? 4 : 0);
  if (std::ranges::count_if(reply.phrases, is_unknown) < fewest_words) return nullptr;
  return &*std::ranges::find_if(reply.phrases, is_unknown);
}

}  // namespace readback
