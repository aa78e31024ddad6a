#pragma once

#include <optional>
#include <string>
#include <vector>

#include "calls/script.hpp"
#include "calls/transcript_json.hpp"
#include "judge/judge.hpp"
#include "ledger/entry.hpp"
#include "ledger/verdict.hpp"

namespace readback {

// A conversation that we hold ourselves, for a carrier that only speaks and listens. Pure: all that it knows
// between two turns is in a `Dialogue`, which is stored.

enum class Listening { nothing, for_answer, for_number, for_a_while };
constexpr auto names_of(Listening /*tag*/) {
  return std::array{"nothing", "for_answer", "for_number", "for_a_while"};
}

// One turn of ours. The call ends after one that listens for nothing.
struct Utterance {
  std::vector<std::string> lines;  // They must be heard whole.
  std::string keypad_hint;         // An answer may cut it short.
  Listening listening = Listening::nothing;
};

// One turn of theirs, already redacted.
struct Heard {
  bool is_silent() const { return speech.empty() && keys.empty(); }

  std::string speech;
  std::string keys;
  bool doubtful = false;  // Recognition has little faith in the speech.
};

enum class Stage {
  identity,
  question,
  minutes,
  read_back,
  callback_delay,
  wish,
  offer,
  refusal,
  help,
  danger,
  help_kind,
  urgency,
  provider
};
constexpr auto names_of(Stage /*tag*/) {
  return std::array{"identity", "question", "minutes", "read_back", "callback_delay", "wish",    "offer",
                    "refusal",  "help",     "danger",  "help_kind", "urgency",        "provider"};
}

struct Dialogue {
  bool rang_back = false;     // They rang us.
  bool machine_hint = false;  // The carrier thinks that a machine answered.
  Stage stage = Stage::identity;
  int misses = 0;  // Replies in a row that settled nothing.
  int replies = 0;
  bool keypad = false;  // Every question offers it from now on.
  bool identified = false;
  bool waiting = false;   // For the right person to come to the phone.
  bool needless = false;  // It ended because no answer is needed any more.
  Claim read_back;        // What was last read back.
  bool read_back_denied = false;
  std::optional<Claim> claim;        // A yes only once they have affirmed a read-back.
  std::vector<std::size_t> offered;  // The places of the script's offers that were made, in order.
  std::optional<Help> help;
  Transcript transcript;
};

READBACK_JSON_MEMBERS(Utterance, lines, keypad_hint, listening)
READBACK_JSON_MEMBERS(Dialogue, rang_back, machine_hint, stage, misses, replies, keypad, identified, waiting,
                      needless, read_back, read_back_denied, claim, offered, help, transcript)

// Moves a dialogue on by one turn.
class Speaking {
 public:
  Speaking(Dialogue& dialogue, const Script& script, const Terms& terms, const Judge& judge)
      : dialogue_(dialogue), script_(script), terms_(terms), judge_(judge) {}

  Utterance open();
  // Nothing when there is no more to ask, and `close` must follow. `needed` is whether an answer still
  // matters.
  std::optional<Utterance> reply_to(const Heard& heard, bool needed);
  // `finding` is what the verdict rule makes of the call, so the last words are true.
  Utterance close(Result finding, const Reading& reading, bool more_waiting);

 private:
  // Each returns whether the call goes on.
  bool respond(const Heard& heard, bool needed);
  bool hear_identity(const Heard& heard, bool needed);
  bool hear_callback();
  bool end_with(Outcome outcome);
  bool hear_agreement(const Heard& heard);
  bool hear_doubt();
  bool miss();
  bool grant(Request request);
  bool is_plain_refusal(const Heard& heard) const;
  bool ask_question() { return ask(script_.question.empty() ? Stage::wish : Stage::question); }

  // In negotiation.cpp.
  bool negotiate(const Heard& heard);
  bool hear_refusal(const Heard& heard);
  bool offer_next();
  std::string words_for(cctz::civil_minute time) const;
  // In help_questions.cpp.
  bool hear_help(const Heard& heard);

  bool ask(Stage stage);

  void say(const std::string& line);
  void say_courtesy(std::string_view name) { say(courtesy(script_, name)); }
  Utterance finish();

  Dialogue& dialogue_;
  const Script& script_;
  const Terms& terms_;
  const Judge& judge_;
  Reading reading_;
  Remark remark_;
  Utterance utterance_;
};

}  // namespace readback
