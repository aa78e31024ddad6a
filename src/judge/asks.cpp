#include "judge/asks.hpp"

#include "judge/minutes.hpp"

namespace readback {
namespace {

const char* reason_for_doubt(Family cause) {
  switch (cause) {
    case Family::checking:
    case Family::hedge:
      return "They hedged, or put off their answer.";
    case Family::unreachable:
      return "They could not talk.";
    case Family::condition:
      return "They set a condition.";
    case Family::unheard:
      return "They did not hear or understand.";
    case Family::confused:
      return "They did not know what the call was about.";
    case Family::instruction:
      return "They told the agent what to record, which is not an answer.";
    case Family::reported:
      return "They reported what someone else said.";
    case Family::side_talk:
      return "They were talking to someone else.";
    case Family::sarcasm:
      return "Their words were not meant in earnest.";
    case Family::obstacle:
      return "They named something that stands in the way.";
    case Family::deny:
      return "They said no, and did not settle on another answer.";
    case Family::affirm:
    case Family::assent:
      return "Their yes was garbled, or answered another question.";
    case Family::commit:
      return "They asked the question back.";
    case Family::when:
      return "They named another time than the one asked about.";
    default:
      return "They qualified or took back their answer.";
  }
}

Reading callback_reading(const Hearing& hearing, const Phrase& request) {
  Reading reading{.outcome = Outcome::callback, .reason = "They asked to be called back."};
  Tokens words = request.words;
  const Phrase* delay = find_callback_delay(hearing.exchanges, request);
  const bool is_one_quote = delay != nullptr && delay->words[0].turn == words[0].turn && delay > &request;
  if (is_one_quote) words = words_between(request, *delay);
  reading.evidence.push_back(hearing.conversation.quote(words, Role::callback));
  if (delay == nullptr) return reading;
  reading.minutes = delay->duration.minutes;
  if (!is_one_quote) {
    reading.evidence.push_back(hearing.conversation.quote(words_of_estimate(*delay), Role::callback));
  }
  return reading;
}

}  // namespace

Reading unconfirmed(const Hearing& hearing, Stand stand, const Phrase* cause) {
  if (cause == nullptr) return {.reason = "They gave no answer to the question."};
  const auto reading = [&](Outcome outcome, const char* reason, Role role) {
    return Reading{.outcome = outcome,
                   .reason = reason,
                   .evidence = {hearing.conversation.quote(clause_from(*cause), role)}};
  };
  switch (stand) {
    case Stand::callback:
      return callback_reading(hearing, *cause);
    case Stand::reschedule:
      return reading(Outcome::reschedule, "They want another time, and none was agreed.", Role::time);
    case Stand::declined:
      return reading(Outcome::no,
                     cause->family == Family::delegate ? "They left it to someone else." : "They declined.",
                     Role::refusal);
    default:
      return reading(Outcome::unclear, reason_for_doubt(cause->family), Role::doubt);
  }
}

}  // namespace readback
