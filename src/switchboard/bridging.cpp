#include "switchboard/bridging.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/text.hpp"
#include "carriers/bridge.hpp"
#include "engine/conclusion.hpp"
#include "engine/hearing.hpp"

namespace readback {
namespace {

// Twilio gives up on a request within this time, so a later copy is nobody's retry.
constexpr Duration retry_window = 20s;

// The bridged intent whose call has yet to arrive.
std::optional<Intent> expected_call(const Board& board) {
  const Intents& intents = board.parts.casework.intents;
  const auto id = intents.on_a_line_of(Bridge::name, board.now());
  return id && !board.log().find(*id) ? intents.find(*id) : std::nullopt;
}

HttpResponse connect(const Board& board, const TrackedCall& tracked) {
  const PhoneNumber number = Contacts(board.parts.database).number(tracked.intent.contact);
  return twiml_to_bridge(board.settings(), tracked.intent.id, number, tracked.call.locale);
}

void take_transcript_piece(const Board& board, const Webhook& webhook, TrackedCall& tracked) {
  TranscriptPiece piece{.spoken_at = parse_time(webhook["Timestamp"]).value_or(board.now())};
  if (!RE2::FullMatch(webhook["SequenceId"], R"((\d{1,4}))", &piece.sequence)) return;
  const std::string event = webhook["TranscriptionEvent"];
  if (event == "transcription-content" && webhook["Final"] != "false") {
    // The call came in from the agent, so what goes out to it is the person's voice.
    piece.speaker = webhook["Track"] == "outbound_track" ? Speaker::user : Speaker::bot;
    const std::string words = text_member(parse_json_or_null(webhook["TranscriptionData"]), "transcript");
    piece.text = redacted({{piece.speaker, one_line(words, 2'000)}}, board.parts.people.mask(),
                          tracked.intent.terms.ask)
                     .front()
                     .text;
  }
  board.log().add_piece(tracked.intent.id, piece);
  if (event == "transcription-stopped" && !std::exchange(tracked.call.transcript_ended, true))
    board.log().save(tracked.call);
}

}  // namespace

bool is_for_bridge(const Board& board, const Webhook& webhook) {
  const TwilioSettings& settings = board.settings();
  if (!settings.bridge || PhoneNumber::parse(webhook["To"]) != settings.bridge->number) return false;
  const auto caller = PhoneNumber::parse(webhook["From"]);
  if (caller && (board.parts.casework.holder_of(*caller) || Contacts(board.parts.database).find(*caller)))
    return false;
  return settings.bridge->number != settings.from || expected_call(board);
}

HttpResponse answer_bridge(const Board& board, const Webhook& webhook) {
  const EngineParts& parts = board.parts;
  const std::vector<PhoneNumber>& callers = board.settings().bridge->callers;
  const auto caller = PhoneNumber::parse(webhook["From"]);
  const auto intent = expected_call(board);
  if (!intent || (!callers.empty() && (!caller || std::ranges::count(callers, *caller) == 0)))
    return twiml_to_reject();
  // This is the moment of dialling, and CALL-E may have been slow to get here.
  if (cases_in_need(parts, *intent).empty() ||
      !parts.guards().may_contact(*intent, parts.policy_for(*intent), board.now())) {
    return twiml_to_reject();
  }
  const TrackedCall tracked{*intent,
                            {.intent = intent->id,
                             .sid = webhook["CallSid"],
                             .first_heard = board.now(),
                             .locale = parts.person_of(*intent)->locale}};
  board.log().save(tracked.call);
  return connect(board, tracked);
}

HttpResponse take_bridge_webhook(const Board& board, const Webhook& webhook, TrackedCall tracked) {
  TwilioCall& call = tracked.call;
  if (webhook.hook == Hook::voice || webhook.hook == Hook::fallback) {
    const bool is_retry = !call.far_end && board.now() - call.first_heard < retry_window;
    return is_retry ? connect(board, tracked) : twiml_to_reject();
  }
  if (webhook.hook == Hook::transcript) take_transcript_piece(board, webhook, tracked);
  if (webhook.hook == Hook::dialled && !call.far_end && !webhook["DialCallStatus"].empty()) {
    call.far_end = {webhook["DialCallStatus"], seconds_in(webhook["DialCallDuration"]),
                    webhook["DialSipResponseCode"]};
    board.log().save(call);
    board.parts.casework.intents.hurry_intent(call.intent, board.now());
  }
  return webhook.hook == Hook::dialled ? twiml_to_hang_up() : HttpResponse{.status = 204};
}

}  // namespace readback
