#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include "base/names.hpp"

namespace readback {

// What a phrase of the recipient means. When two families spell the same words the earlier wins, so those
// that stop a confirmation come before those that make one. docs/judge.md has an example of each.
enum class Family : std::uint8_t {
  // Who answered.
  no_offers,
  opt_out,
  screener,
  machine,
  unreachable,
  wrong_number,
  outsider,
  household,
  absent,
  identity,
  introduction,
  pickup,
  // Positions other than a yes.
  callback,
  cancel,
  reschedule,
  decline,
  delegate,
  obstacle,
  // What keeps a yes from counting.
  unheard,
  confused,
  condition,
  instruction,
  reported,
  side_talk,
  sarcasm,
  checking,
  hedge,
  retract,
  // Agreement, and the bare no.
  keep,
  first_choice,
  second_choice,
  commit,
  agree,
  yes_or_if,
  short_answer,
  affirm,
  deny,
  assent,
  murmur,
  // Words that steer the phrases around them.
  pause,
  contrast,
  resume,
  apology,
  negator,
  question,
  // Words that tell what a number or a date is for.
  correction,
  lead,
  within,
  ready,
  roughly,
  elapsed,
  ago,
  incidental,
  // Words that change nothing.
  thanks,
  greeting,
  aside,
  filler,
  plan,
  subject,
  topic,
  subordinator,
  preposition,
  glue,
  // These come from the text and not from the lexicon, and have no name.
  unknown,
  echo,  // An unknown word that the agent had said.
  duration,
  when,
  question_mark,
  edge,  // Before a reply's first phrase, and after its last.
};
constexpr auto names_of(Family /*tag*/) {
  return std::array{
      "no_offers",     "opt_out",     "screener",   "machine",     "unreachable",  "wrong_number",
      "outsider",      "household",   "absent",     "identity",    "introduction", "pickup",
      "callback",      "cancel",      "reschedule", "decline",     "delegate",     "obstacle",
      "unheard",       "confused",    "condition",  "instruction", "reported",     "side_talk",
      "sarcasm",       "checking",    "hedge",      "retract",     "keep",         "first_choice",
      "second_choice", "commit",      "agree",      "yes_or_if",   "short_answer", "affirm",
      "deny",          "assent",      "murmur",     "pause",       "contrast",     "resume",
      "apology",       "negator",     "question",   "correction",  "lead",         "within",
      "ready",         "roughly",     "elapsed",    "ago",         "incidental",   "thanks",
      "greeting",      "aside",       "filler",     "plan",        "subject",      "topic",
      "subordinator",  "preposition", "glue"};
}
static_assert(names_of(Family{}).size() == static_cast<std::size_t>(Family::unknown));

class Families {
 public:
  constexpr Families() = default;
  constexpr Families(std::initializer_list<Family> families) {
    for (const Family family : families) add(family);
  }

  constexpr void add(Family family) { bits_ |= Bits{1} << static_cast<unsigned>(family); }
  constexpr bool has(Family family) const { return meets({family}); }
  constexpr bool meets(Families others) const { return (bits_ & others.bits_) != 0; }
  constexpr Families operator|(Families others) const {
    others.bits_ |= bits_;
    return others;
  }

 private:
  using Bits = __uint128_t;
  Bits bits_ = 0;
};

namespace families {
// Words that the grammar has no meaning for.
inline constexpr Families content{Family::unknown, Family::echo, Family::topic};
inline constexpr Families links{Family::subordinator, Family::preposition, Family::glue};
inline constexpr Families function_words = links | Families{Family::subject, Family::plan};
inline constexpr Families loose_words = content | function_words;
inline constexpr Families bare_yes{Family::affirm, Family::assent};
inline constexpr Families firm_yes{Family::commit, Family::keep, Family::agree};
inline constexpr Families any_yes = bare_yes | firm_yes;
inline constexpr Families refusals{Family::cancel, Family::decline, Family::delegate, Family::obstacle};
inline constexpr Families doubts{Family::unreachable, Family::unheard,  Family::confused,  Family::condition,
                                 Family::instruction, Family::reported, Family::side_talk, Family::sarcasm,
                                 Family::checking,    Family::hedge};
}  // namespace families

// What a phrase of the agent does. Here too the earlier wins.
enum class Cue : std::uint8_t {
  neutral,       // Only keeps its words from being read as a shorter cue.
  recorded,      // "I have recorded that you are taking it."
  identity,      // "Am I speaking with...?"
  release,       // "Shall I cancel it?"
  change,        // "Would you like another time?"
  call_later,    // "Shall I call back?"
  stop_calling,  // "Shall we stop calling?"
  negative,      // "You couldn't hear me?"
  other,         // "Anything else?"
  eta,           // "In how many minutes?"
  choose,        // "Which day suits you?"
  main,          // The ask itself.
  restate,       // "You are taking it", which a check or a question mark turns into a read-back.
  check,         // "Is that right?"
  pending,       // "I will put you on the waiting list."
  unavailable,   // "That time is taken."
  booked,        // "I have moved it."
  offer,         // "We have an opening."
  about,         // "I am calling about", which asks nothing yet.
  incidental,    // Leads a date that is not on offer: "instead of".
  notice,        // A word of a notice.
  unless,        // "If", "once", "not": what follows is not claimed.
  alternative,   // "Or".
  question,      // Opens a question that no other cue explains.
};
constexpr auto names_of(Cue /*tag*/) {
  return std::array{"neutral",      "recorded",   "identity", "release",     "change",      "call_later",
                    "stop_calling", "negative",   "other",    "eta",         "choose",      "main",
                    "restate",      "check",      "pending",  "unavailable", "booked",      "offer",
                    "about",        "incidental", "notice",   "unless",      "alternative", "question"};
}

}  // namespace readback
