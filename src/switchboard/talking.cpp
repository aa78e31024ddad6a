#include "switchboard/talking.hpp"

#include <re2/re2.h>

#include "base/text.hpp"
#include "carriers/twilio/client.hpp"
#include "carriers/twilio/replies.hpp"
#include "engine/conclusion.hpp"
#include "engine/hearing.hpp"
#include "engine/ring_back.hpp"

namespace readback {
namespace {

// For a last answer that the news of the hang-up has overtaken.
constexpr Duration wait_for_stragglers = 2s;
constexpr double least_confidence = 0.4;
// More than anybody says in the minute that Twilio listens for.
constexpr std::size_t longest_speech = 2'000;

Heard heard_in(const Webhook& webhook, const NumberMask& mask, Ask ask) {
  static const RE2 keys("[0-9*#]{1,5}");
  const std::string digits = webhook["Digits"];
  if (!digits.empty()) return {.keys = RE2::FullMatch(digits, keys) ? replaced(digits, "#", "") : "*"};
  // Some of Twilio's models give 0 for "not measured".
  const double confidence = std::strtod(webhook["Confidence"].c_str(), nullptr);
  const Transcript said =
      redacted({{Speaker::user, one_line(webhook["SpeechResult"], longest_speech)}}, mask, ask);
  return {.speech = said.front().text, .doubtful = confidence > 0 && confidence < least_confidence};
}

HttpResponse last_reply_of(const Board& board, const TwilioCall& call) {
  if (call.ending || call.last_reply.lines.empty()) return twiml_to_hang_up();
  return twiml_for(call.last_reply, voice_for(call.locale, board.settings()),
                   hook_url(board.settings(), Hook::voice, call.intent, call.turn));
}

HttpResponse give_reply(const Board& board, TwilioCall& call, Utterance reply) {
  if (call.dialogue && !reply.lines.empty()) {
    // All that we know of the timing is when each reply of ours begins.
    const std::size_t turns = reply.lines.size() + (reply.keypad_hint.empty() ? 0 : 1);
    (call.dialogue->transcript.end() - static_cast<std::ptrdiff_t>(turns))->offset_seconds =
        whole_seconds(board.now() - *call.answered_at);
  }
  call.last_reply = std::move(reply);
  ++call.turn;
  board.log().save(call);
  return last_reply_of(board, call);
}

HttpResponse open_talk(const Board& board, const Webhook& webhook, TrackedCall& tracked) {
  auto& [intent, call] = tracked;
  if (!intent.due_at || call.ending) return twiml_to_hang_up();
  const Script script = script_of_twilio_request(intent.request);
  const std::string answered_by = webhook["AnsweredBy"];
  call.dialogue = {.rang_back = intent.rang_back,
                   .machine_hint = answered_by.starts_with("machine") || answered_by == "fax"};
  call.answered_at = board.now();
  call.rang = true;
  call.locale = script.locale;
  return give_reply(board, call, Speaking(*call.dialogue, script, intent.terms, board.parts.judge).open());
}

// Their words came after the call was put on record, and all that still holds of them is a wish to be left
// alone.
void hear_too_late(const Board& board, const Heard& heard, const Intent& intent) {
  const EngineParts& parts = board.parts;
  if (!parts.judge.read({.ask = intent.terms.ask}, {{Speaker::user, heard.speech}}).opt_out) return;
  Contacts(parts.database).opt_out(intent.contact, intent.job, board.now());
  parts.casework.tell(intent.covers.front().case_id, opt_out_notice(intent.person));
}

HttpResponse go_on_talking(const Board& board, const Webhook& webhook, TrackedCall& tracked) {
  const EngineParts& parts = board.parts;
  auto& [intent, call] = tracked;
  const Heard heard = heard_in(webhook, parts.people.mask(), intent.terms.ask);
  if (!call.dialogue || !intent.due_at) {
    hear_too_late(board, heard, intent);
    return give_reply(board, call, {});
  }
  const Script script = script_of_twilio_request(intent.request);
  Transcript& transcript = call.dialogue->transcript;
  const std::size_t their_last = transcript.size() + (heard.is_silent() ? 0 : 1);
  Speaking speaking(*call.dialogue, script, intent.terms, parts.judge);
  const std::optional<Utterance> next = speaking.reply_to(heard, !cases_in_need(parts, intent).empty());
  const bool hung_up = call.ending || TwilioStatus{webhook["CallStatus"]}.is_final();
  if (next && !hung_up) return give_reply(board, call, *next);

  report::Ended ended{.duration = board.now() - *call.answered_at, .still_on_line = !hung_up};
  Utterance goodbye;
  if (hung_up) {
    transcript.resize(their_last);
  } else {
    // The goodbye goes out only once this transaction has put that very finding on record.
    add_dialogue(*call.dialogue, ended);
    const Attempt attempt = hear(intent, {ended}, parts.judge, parts.people.mask());
    goodbye = speaking.close(weigh(attempt).result, attempt.reading, call.more_waiting);
  }
  HttpResponse response = give_reply(board, call, std::move(goodbye));
  take_report(parts, intent, {ended, call.sid});
  return response;
}

}  // namespace

HttpResponse take_turn(const Board& board, const Webhook& webhook, TrackedCall tracked) {
  const TwilioCall& call = tracked.call;
  if (webhook.turn == call.turn - 1) return last_reply_of(board, call);
  if (webhook.turn != call.turn) return twiml_to_hang_up();
  return call.turn == 0 ? open_talk(board, webhook, tracked) : go_on_talking(board, webhook, tracked);
}

HttpResponse resume_talk(const Board& board, const Webhook& webhook, TrackedCall tracked) {
  return tracked.call.turn == 0 ? open_talk(board, webhook, tracked) : last_reply_of(board, tracked.call);
}

HttpResponse answer_ring_back(const Board& board, const Webhook& webhook) {
  const std::string sid = webhook["CallSid"];
  const auto number = PhoneNumber::parse(webhook["From"]);
  if (auto missed = number ? take_ring_back(board.parts, *number, TwilioClient::name, sid) : std::nullopt) {
    TrackedCall tracked{.call = {.intent = missed->intent.id,
                                 .sid = sid,
                                 .first_heard = board.now(),
                                 .more_waiting = missed->more_waiting}};
    tracked.intent = std::move(missed->intent);
    return open_talk(board, webhook, tracked);
  }
  const auto person = number ? board.parts.casework.holder_of(*number) : std::nullopt;
  const Script script =
      begin_script(person ? person->locale : board.house.locale,
                   person ? person->caller.value_or(board.house.caller) : board.house.caller, "");
  return twiml_for({{courtesy(script, "answering"), courtesy(script, "nothing_waiting")}},
                   voice_for(script.locale, board.settings()), "");
}

void take_status(const Board& board, const Webhook& webhook, TrackedCall tracked) {
  auto& [intent, call] = tracked;
  const TwilioStatus status{webhook["CallStatus"], seconds_in(webhook["CallDuration"]),
                            webhook["SipResponseCode"]};
  if (call.ending) return;
  if (!status.is_final()) {
    if (status.name == "ringing" && !std::exchange(call.rang, true)) board.log().save(call);
    return;
  }
  call.ending = status;
  board.log().save(call);
  if (intent.due_at && !call.dialogue) {
    take_report(board.parts, intent, {ending_of(status, call.rang), call.sid});
    return;
  }
  if (intent.due_at) {
    // Whatever a poll in flight brings would come too soon.
    ++intent.fence;
    intent.lease_owner.reset();
    intent.errand = Errand::poll;
    intent.due_at = board.now() + wait_for_stragglers;
  } else {
    intent.slot_until.reset();
  }
  board.parts.casework.intents.save(intent);
}

}  // namespace readback
