#include "dialogue/dialogue.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "calls/keypad.hpp"
#include "language/health.hpp"

namespace readback {
namespace {

// Asked again, then twice with the keypad.
constexpr int misses_before_keypad = 2;
constexpr int most_misses = 3;
// Nobody is kept on the line for ever, whatever they ask.
constexpr int most_replies = 20;

bool wants_number(Stage stage) { return stage == Stage::minutes || stage == Stage::callback_delay; }

std::string turn_of(const Heard& heard, Stage stage) {
  if (heard.keys.empty()) {
    // Speech must never pass for a key press.
    return keys_in(heard.speech) ? heard.speech.substr(1) : heard.speech;
  }
  const bool is_number = wants_number(stage) && heard.keys != key::repeat;
  return keypad_turn(is_number ? heard.keys + key::end_of_number : heard.keys);
}

const char* last_word_on(Result finding) {
  switch (finding) {
    case Result::acknowledged:
      return "recorded";
    case Result::declined:
      return "refusal_recorded";
    case Result::reschedule:
      return "another_time";
    case Result::callback:
      return "callback_recorded";
    default:
      return "not_recorded";
  }
}

}  // namespace

Utterance Speaking::open() {
  dialogue_.rang_back ? say_courtesy("answering") : say(script_.opening);
  // A person who was taken for a machine gets one chance, so it must be a good one.
  dialogue_.keypad = dialogue_.machine_hint;
  ask(Stage::identity);
  return finish();
}

std::optional<Utterance> Speaking::reply_to(const Heard& heard, bool needed) {
  const Question question = question_of(terms_, script_.name);
  if (const std::string turn = turn_of(heard, dialogue_.stage); !turn.empty()) {
    dialogue_.transcript.push_back({Speaker::user, turn});
    remark_ = judge_.last_remark(question, dialogue_.transcript);
  }
  if (heard.keys == key::repeat) remark_.request = Request::repeat;
  dialogue_.keypad = dialogue_.keypad || !heard.keys.empty();
  reading_ = judge_.read(question, dialogue_.transcript);
  ++dialogue_.replies;
  if (respond(heard, needed)) return finish();

  return std::nullopt;
}

bool Speaking::respond(const Heard& heard, bool needed) {
  if (dialogue_.replies > most_replies) return false;
  if (heard.speech.find(danger_mark) != std::string::npos) {
    say(script_.danger_advice);
    dialogue_.help = dialogue_.help.value_or(Help{});
    dialogue_.help->danger = true;
    // Past the read-back, the line must be free for the call that matters.
    if (dialogue_.stage >= Stage::help) return false;
  }
  if (dialogue_.stage >= Stage::help) return hear_help(heard);
  if (reading_.opt_out && !reading_.quotes(Role::commitment)) return false;
  if (dialogue_.stage == Stage::identity) return hear_identity(heard, needed);
  if (reading_.outcome == Outcome::voicemail || reading_.outcome == Outcome::wrong_person) {
    dialogue_.identified = false;
    return end_with(reading_.outcome);
  }
  if (!needed) {
    dialogue_.needless = true;
    return false;
  }
  // The judge keeps a stand from earlier in the call, but only this reply may end it.
  if (reading_.outcome == Outcome::callback &&
      (remark_.asks_callback || dialogue_.stage == Stage::callback_delay))
    return hear_callback();
  if (terms_.ask == Ask::booking) return negotiate(heard);
  if (is_plain_refusal(heard)) return end_with(Outcome::no);
  return confirms(reading_.outcome) ? hear_agreement(heard) : hear_doubt();
}

bool Speaking::is_plain_refusal(const Heard& heard) const {
  const bool wavers =
      remark_.asks || remark_.request || heard.doubtful || (remark_.says_yes && dialogue_.misses == 0);
  return reading_.outcome == Outcome::no && remark_.denies && !wavers;
}

bool Speaking::end_with(Outcome outcome) {
  dialogue_.claim = {outcome};
  return false;
}

bool Speaking::hear_callback() {
  const bool asks_delay =
      terms_.ask == Ask::ownership && !reading_.minutes && dialogue_.stage != Stage::callback_delay;
  return asks_delay ? ask(Stage::callback_delay) : end_with(Outcome::callback);
}

bool Speaking::hear_identity(const Heard& heard, bool needed) {
  if (remark_.from_screener || remark_.request == Request::wait) {
    if (remark_.from_screener) say(script_.who);
    dialogue_.waiting = true;
    return grant(Request::wait);
  }
  if (reading_.outcome == Outcome::voicemail || reading_.outcome == Outcome::wrong_person) {
    const bool may_be_them =
        !remark_.from_another && (remark_.says_yes || (dialogue_.waiting && !remark_.says_no));
    return may_be_them ? miss() : end_with(reading_.outcome);
  }
  // "I'm calling back" asks for nothing.
  if (reading_.outcome == Outcome::callback && remark_.asks_callback && !dialogue_.rang_back)
    return hear_callback();

  const bool is_silent = heard.is_silent();
  const bool is_them =
      reading_.quotes(Role::identity) || (terms_.ask == Ask::receipt && remark_.from_household);
  // A mailbox says its owner's name too, so a name is enough only when it cannot be the start of a greeting.
  const bool is_an_answer = remark_.says_yes || dialogue_.rang_back || remark_.from_household ||
                            (remark_.is_brief && !(dialogue_.machine_hint && remark_.says_name)) ||
                            (dialogue_.waiting && !dialogue_.machine_hint);
  if (!is_them || !is_an_answer || is_silent) {
    if (remark_.request) return grant(*remark_.request);
    return !(dialogue_.machine_hint && is_silent) && miss();
  }
  dialogue_.identified = true;
  if (remark_.request == Request::who) say(script_.who);
  // Nobody is told of a visit that is off.
  if (needed || terms_.ask != Ask::booking) say(script_.message);
  dialogue_.needless = !needed;
  return needed && ask_question();
}

bool Speaking::hear_agreement(const Heard& heard) {
  const Claim understood{reading_.outcome, reading_.minutes.value_or(0), time_agreed(reading_, terms_)};
  if (dialogue_.stage == Stage::read_back && understood == dialogue_.read_back) {
    if (!remark_.agrees || remark_.request || heard.doubtful) return hear_doubt();
    dialogue_.claim = understood;
    if (terms_.ask == Ask::receipt) dialogue_.claim->confidence = Confidence::high;
    return !script_.help_question.empty() && ask(Stage::help);
  }
  if (terms_.ask == Ask::ownership && !terms_.allows(understood.minutes)) {
    say(courtesy(
        script_, "out_of_range",
        {{"least", std::to_string(terms_.least_minutes)}, {"most", std::to_string(terms_.most_minutes)}}));
    return ++dialogue_.misses <= most_misses && ask(Stage::minutes);
  }
  if (remark_.request && remark_.request != Request::wait) grant(*remark_.request);
  dialogue_.read_back = understood;
  dialogue_.read_back_denied = false;
  dialogue_.misses = 0;
  return ask(Stage::read_back);
}

bool Speaking::hear_doubt() {
  if (dialogue_.stage == Stage::read_back && remark_.denies) {
    dialogue_.read_back_denied = true;
    say_courtesy("misheard");
    return dialogue_.offered.empty() ? ask_question() : offer_next();
  }
  const bool lacks_only_minutes = terms_.ask == Ask::ownership && reading_.quotes(Role::commitment);
  if (lacks_only_minutes && dialogue_.stage != Stage::minutes && !confirms(reading_.outcome)) {
    if (remark_.request && remark_.request != Request::wait) grant(*remark_.request);
    return ask(Stage::minutes);
  }
  // They went back on their yes, or hedged it, while we were asking for the minutes.
  if (dialogue_.stage == Stage::minutes && !lacks_only_minutes && !remark_.request)
    return ask(Stage::question);
  return remark_.request ? grant(*remark_.request) : miss();
}

bool Speaking::miss() {
  if (++dialogue_.misses > most_misses) return false;
  dialogue_.keypad = dialogue_.keypad || dialogue_.misses >= misses_before_keypad;
  const bool has_asked = remark_.asks && dialogue_.identified;
  say_courtesy(has_asked                             ? "not_known"
               : dialogue_.stage == Stage::minutes   ? "needs_number"
               : dialogue_.stage == Stage::read_back ? "needs_plain_answer"
                                                     : "not_caught");
  return true;
}

bool Speaking::grant(Request request) {
  const auto say_fact = [this](const std::string& fact) {
    // Details wait for the right person.
    if (dialogue_.identified) fact.empty() ? say_courtesy("not_known") : say(fact);
  };
  switch (request) {
    case Request::who:
      say(script_.who);
      break;
    case Request::when:
      say_fact(script_.when);
      break;
    case Request::where:
      say_fact(script_.where);
      break;
    case Request::wait:
      say_courtesy("waiting");
      utterance_.listening = Listening::for_a_while;
      break;
    case Request::repeat:
      if (!dialogue_.identified) say(script_.who);
      if (dialogue_.stage == Stage::question || dialogue_.stage == Stage::wish) say(script_.message);
      break;
  }
  return true;
}

bool Speaking::ask(Stage stage) {
  if (std::exchange(dialogue_.stage, stage) != stage) dialogue_.misses = 0;
  return true;
}

// Adds the stage's question.
Utterance Speaking::finish() {
  if (utterance_.listening == Listening::nothing)
    utterance_.listening = wants_number(dialogue_.stage) ? Listening::for_number : Listening::for_answer;
  const char* hint = "yes_no_keys";
  switch (dialogue_.stage) {
    case Stage::identity:
      say(script_.identity);
      break;
    case Stage::question:
      say(script_.question);
      if (terms_.ask == Ask::booking) hint = "booking_keys";
      break;
    case Stage::minutes:
    case Stage::callback_delay:
      dialogue_.stage == Stage::minutes ? say(script_.minutes_question) : say_courtesy("callback_question");
      hint = "number_keys";
      break;
    case Stage::read_back:
      say(dialogue_.read_back.at ? replaced(script_.read_back, time_slot, words_for(*dialogue_.read_back.at))
                                 : read_back_with(script_, dialogue_.read_back.minutes));
      break;
    case Stage::wish:
      say(script_.wish_question);
      break;
    case Stage::offer:
      say(replaced(script_.offer_question, time_slot, script_.offers.at(dialogue_.offered.back()).words));
      break;
    case Stage::refusal:
      say(script_.refusal_read_back);
      break;
    case Stage::help:
      say(script_.help_question);
      break;
    default:
      say_courtesy("ask_" + std::string(name_of(dialogue_.stage)));
  }
  if (dialogue_.keypad && dialogue_.stage != Stage::wish && dialogue_.stage != Stage::help_kind) {
    utterance_.keypad_hint = courtesy(script_, hint);
    dialogue_.transcript.push_back({Speaker::bot, utterance_.keypad_hint});
  }
  return std::exchange(utterance_, {});
}

Utterance Speaking::close(Result finding, const Reading& reading, bool more_waiting) {
  if (reading.opt_out) say_courtesy("opted_out");
  if (reading.quotes(Role::no_offers)) say_courtesy("no_offers");
  if (!dialogue_.identified && finding != Result::callback) {
    say(reading.opt_out ? script_.closing : script_.no_details);
  } else {
    const bool cancels = finding == Result::declined && dialogue_.stage == Stage::refusal && !reading.opt_out;
    say_courtesy(dialogue_.needless ? "not_needed"
                 : cancels          ? "cancellation_recorded"
                                    : last_word_on(finding));
    if (more_waiting) say_courtesy("more_waiting");
    say(script_.closing);
  }
  utterance_.listening = Listening::nothing;
  return std::exchange(utterance_, {});
}

void Speaking::say(const std::string& line) {
  if (line.empty()) return;
  utterance_.lines.push_back(line);
  dialogue_.transcript.push_back({Speaker::bot, line});
}

}  // namespace readback
