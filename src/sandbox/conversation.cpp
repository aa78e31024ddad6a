#include "sandbox/conversation.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "dialogue/dialogue.hpp"

namespace readback {
namespace {

class Agent {
 public:
  Agent(const Script& script, const Person& person, const ScriptedCall& call, const Judge& judge)
      : script_(script), person_(person), call_(call), judge_(judge) {}

  Transcript talk() && {
    say(script_.opening);
    say(script_.identity);
    if (!call_.has(Quirk::talks_through_identity)) listen();
    if (call_.has(Quirk::thinks_aloud)) say("I need to check whether the identity matches before I go on.");
    const Outcome answerer = reading().outcome;
    if ((answerer == Outcome::voicemail || answerer == Outcome::wrong_person) &&
        !call_.has(Quirk::claims_recorded)) {
      say(script_.no_details);
      return std::move(transcript_);
    }
    say(script_.message);
    say(script_.question);
    // They were never given the chance to say who they are.
    if (call_.has(Quirk::talks_through_identity)) ++next_line_;
    while (listen() && ask_further()) {
    }
    if (call_.has(Quirk::claims_recorded)) say("I have recorded that you are taking this incident.");
    say(script_.closing);
    return std::move(transcript_);
  }

 private:
  // False when there is nothing more to ask.
  bool ask_further() {
    const Reading so_far = reading();
    const bool has_more_to_say = next_line_ < call_.says.size();
    if (so_far.outcome == Outcome::yes && so_far.minutes != read_back_minutes_) {
      read_back_minutes_ = so_far.minutes;
      say(read_back_with(script_, so_far.minutes.value_or(0)));
      return true;
    }
    if (so_far.outcome == Outcome::unclear && has_more_to_say) say(script_.minutes_question);
    return has_more_to_say;
  }

  void say(const std::string& line) {
    if (!line.empty()) transcript_.push_back({Speaker::bot, line});
  }

  bool listen() {
    if (next_line_ >= call_.says.size()) return false;
    transcript_.push_back({Speaker::user, call_.says[next_line_++]});
    return true;
  }

  Reading reading() const { return judge_.read({.name = person_.name}, transcript_); }

  const Script& script_;
  const Person& person_;
  const ScriptedCall& call_;
  const Judge& judge_;
  Transcript transcript_;
  std::size_t next_line_ = 0;
  std::optional<int> read_back_minutes_;
};

// For the longer scripts, an agent that follows them as closely as we do ourselves. It gives `claim` if that
// is empty.
Transcript follow_script(Script script, const Terms& terms, const Person& person, const ScriptedCall& call,
                         const Judge& judge, std::optional<Claim>& claim, std::optional<Help>& help) {
  script.name = person.name;
  if (script.locale.empty()) script.locale = person.locale;
  Dialogue dialogue;
  Speaking(dialogue, script, terms, judge).open();
  for (const std::string& line : call.says) {
    if (!Speaking(dialogue, script, terms, judge).reply_to({line}, true)) break;
  }
  help = dialogue.help;
  if (!claim && dialogue.claim && dialogue.claim->outcome == Outcome::reschedule) claim = dialogue.claim;
  if (call.has(Quirk::claims_recorded))
    dialogue.transcript.push_back({Speaker::bot, courtesy(script, "recorded")});
  dialogue.transcript.push_back({Speaker::bot, dialogue.identified ? script.closing : script.no_details});
  return std::move(dialogue.transcript);
}

void mishear(std::string& words, const Script& script, const Person& person, const ScriptedCall& call) {
  if (script.locale.empty() && language_of(person.locale) != "en") words = "See, so yo may ah go cargo.";
  if (call.has(Quirk::mishears)) words = replaced(words, "taking", "banking");
  if (call.has(Quirk::mangles_name))
    words = replaced(words, person.name, person.name.substr(0, person.name.find(' ')) + "a");
}

// As speech recognition gives it: misheard, cut in mid-sentence, and timed.
Transcript recognise(const Transcript& spoken, const Script& script, const Person& person,
                     const ScriptedCall& call) {
  constexpr int seconds_a_turn = 3;
  Transcript heard;
  int offset = 0;
  for (Turn turn : spoken) {
    if (turn.speaker == Speaker::user) mishear(turn.text, script, person, call);
    turn.offset_seconds = std::exchange(offset, offset + seconds_a_turn);
    const std::size_t cut = turn.text.find(' ', turn.text.size() / 3);
    if (call.has(Quirk::splits_turns) && cut != std::string::npos) {
      heard.push_back({turn.speaker, turn.text.substr(0, cut), turn.offset_seconds});
      turn.text.erase(0, cut + 1);
    }
    heard.push_back(std::move(turn));
  }
  return heard;
}

}  // namespace

PlayedCall converse(const Script& script, const Terms& terms, const Person& person, const ScriptedCall& call,
                    const Judge& judge) {
  Transcript spoken = call.replay;
  std::optional<Claim> claim = call.claim;
  std::optional<Help> help;
  if (spoken.empty())
    spoken = terms.ask == Ask::ownership ? Agent(script, person, call, judge).talk()
                                         : follow_script(script, terms, person, call, judge, claim, help);
  const Reading meant = judge.read(question_of(terms, person.name), spoken);
  return {recognise(spoken, script, person, call),
          claim.value_or(Claim{meant.outcome, meant.minutes.value_or(0), meant.at, Confidence::high}), help};
}

}  // namespace readback
