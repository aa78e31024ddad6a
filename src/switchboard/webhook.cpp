#include "switchboard/webhook.hpp"

#include "carriers/twilio/client.hpp"
#include "engine/conclusion.hpp"

namespace readback {

std::optional<TrackedCall> track(const Board& board, const Webhook& webhook) {
  TwilioLog log = board.log();
  const std::string sid = webhook["CallSid"];
  if (!is_sid(sid)) return std::nullopt;
  const std::optional<std::string> known = log.intent_of(sid);
  auto intent =
      board.parts.casework.intents.find(webhook.intent.empty() ? known.value_or("") : webhook.intent);
  if (!intent || (known && known != intent->id)) return std::nullopt;
  if (known) return TrackedCall{*std::move(intent), *log.find(*known)};

  const bool may_be_its_call = intent->call_id.empty() || intent->call_id_guessed || intent->call_id == sid;
  if (intent->carrier != TwilioClient::name || !may_be_its_call || log.find(intent->id)) return std::nullopt;
  const TwilioCall call{.intent = intent->id, .sid = sid, .first_heard = board.now()};
  log.save(call);
  if (intent->due_at && intent->call_id != sid) {
    intent->call_id.clear();
    take_report(board.parts, *intent, {report::Underway{}, sid});
  }
  return TrackedCall{*std::move(intent), call};
}

}  // namespace readback
