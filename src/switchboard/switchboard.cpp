#include "switchboard/switchboard.hpp"

#include "api/messages.hpp"
#include "carriers/bridge.hpp"
#include "carriers/twilio/signature.hpp"
#include "net/url.hpp"
#include "switchboard/bridging.hpp"
#include "switchboard/talking.hpp"
#include "switchboard/texts.hpp"

namespace readback {

Switchboard::Switchboard(Engine& engine, const House& house, Recordings& recordings)
    : board_{engine.parts(), house}, recording_chores_(board_, recordings, engine.courier()) {
  send_texts(board_, engine.courier());
}

Route::Handler Switchboard::webhook_handler() {
  return [this, public_url = board_.settings().public_url,
          account = board_.parts.carriers.twilio()->account()](const ApiCall& call) -> Answer {
    const auto hook = from_name<Hook>(call.parameters[0]);
    if (!hook) throw ApiError(404, "There is nothing at this address.");
    if (!signed_by_twilio(call.http, public_url + call.http.url, account.token))
      throw ApiError(
          403, "X-Twilio-Signature is missing or wrong. It must cover this address under twilio.public_url.");
    Webhook webhook{*hook, query_value(call.http.url, "call"),
                    static_cast<int>(query_number(call, "turn", 0, 0, 1'000)), read_form(call.http.body)};
    if (const std::string sid = webhook["AccountSid"]; !sid.empty() && sid != account.sid)
      throw ApiError(403, "It is another account's.");
    return Commit{[this, signed_hook = std::move(webhook)] { return answer(signed_hook); }, true};
  };
}

HttpResponse Switchboard::answer(const Webhook& webhook) {
  if (webhook.hook == Hook::sms) return take_text(board_, webhook);
  const bool wants_words = webhook.hook == Hook::voice || webhook.hook == Hook::fallback;
  auto tracked = track(board_, webhook);
  if (!tracked) {
    if (!wants_words) return no_content();
    return webhook.intent.empty() ? answer_new_call(webhook) : twiml_to_hang_up();
  }
  if (webhook.hook == Hook::recording) {
    recording_chores_.take_webhook(webhook, tracked->intent);
  } else if (tracked->intent.carrier == Bridge::name) {
    return take_bridge_webhook(board_, webhook, *std::move(tracked));
  } else if (wants_words) {
    return (webhook.hook == Hook::voice ? take_turn : resume_talk)(board_, webhook, *std::move(tracked));
  } else if (webhook.hook == Hook::status) {
    take_status(board_, webhook, *std::move(tracked));
  }
  return no_content();
}

HttpResponse Switchboard::answer_new_call(const Webhook& webhook) {
  const std::string sid = webhook["CallSid"];
  // Or one that was turned away could be replayed when something is waiting.
  if (!is_sid(sid) || !board_.log().note_once(sid, board_.now())) return twiml_to_reject();
  return is_for_bridge(board_, webhook) ? answer_bridge(board_, webhook) : answer_ring_back(board_, webhook);
}

void add_webhook_route(Routes& routes, Switchboard* switchboard) {
  const Route::Handler refuse = [](const ApiCall& /*call*/) -> Answer {
    throw ApiError(404, "Twilio's webhooks are taken only in live mode, with a [twilio] table.");
  };
  routes.push_back({"POST", "/hooks/twilio/{hook}", std::nullopt,
                    switchboard != nullptr ? switchboard->webhook_handler() : refuse, true});
}

void add_recording_route(Routes& routes, const std::filesystem::path& data_directory) {
  const auto play = [data_directory](const ApiCall& call) -> Answer {
    auto audio = Recordings(*call.database, data_directory).read(call.parameters[0]);
    if (!audio) throw ApiError(404, "This call has no recording, or it has been deleted.");
    return HttpResponse{200, {{"content-type", "audio/mpeg"}}, *std::move(audio)};
  };
  // Unlike a transcript, audio is not redacted.
  routes.push_back({"GET", "/api/v1/recordings/{intent}", Scope::operate, play});
}

}  // namespace readback
