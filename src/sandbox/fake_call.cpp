#include "sandbox/fake_call.hpp"

#include <fmt/core.h>

#include "calls/transcript_json.hpp"
#include "carriers/calle/task.hpp"

namespace readback {

FakeCall::FakeCall(Origin origin, const Person& person, ScriptedCall script, const Judge& judge,
                   Duration second)
    : origin_(std::move(origin)), number_(person.phone), script_(std::move(script)), second_(second) {
  submitted_at_ = origin_.created_at + second * (has(Quirk::long_queue) ? 49 * 60 : 1);
  connected_at_ = submitted_at_ + second * 6;
  if (connects()) {
    CalleTask task = read_calle_task(text_member(origin_.request, "task"));
    task.script.locale = text_member(origin_.request, "locale");
    conversation_ = converse(task.script, task.terms, person, script_, judge);
    const Transcript& turns = conversation_.transcript;
    ended_at_ = connected_at_ + second * (3 + (turns.empty() ? 0 : *turns.back().offset_seconds));
  } else {
    const bool at_once =
        has(Quirk::never_rings) || has(Quirk::submission_unknown) || script_.pickup == Pickup::busy;
    ended_at_ = submitted_at_ + second * (at_once ? 0 : script_.pickup == Pickup::no_answer ? 30 : 6);
  }
  if (has(Quirk::never_ends)) ended_at_ += second * 3600 * 24 * 21;
  result_at_ = ended_at_ + second * (connects() && !failed() ? 2 : 0);
}

bool FakeCall::connects() const {
  return (script_.pickup == Pickup::answers || script_.pickup == Pickup::voicemail) &&
         !has(Quirk::never_rings) && !has(Quirk::submission_unknown);
}

bool FakeCall::has_rung(Instant now) const {
  return !origin_.canceled_at && now >= submitted_at_ && !has(Quirk::never_rings) &&
         script_.pickup != Pickup::busy;
}

Instant FakeCall::line_free_at() const {
  const Instant freed = has(Quirk::never_ends) ? connected_at_ + second_ * 60 : ended_at_;
  return freed + second_ * (has(Quirk::keeps_slot) ? 120 : 0);
}

const char* FakeCall::status(Instant now) const {
  if (origin_.canceled_at && now >= *origin_.canceled_at) return "canceled";
  if (now < submitted_at_) return "queued";
  if (now < ended_at_) return "in_progress";
  return failed() ? "failed" : "completed";
}

const char* FakeCall::outcome() const {
  if (has(Quirk::never_rings) || script_.pickup == Pickup::rejects) return "declined";
  if (script_.pickup == Pickup::busy) return "busy";
  return script_.pickup == Pickup::no_answer ? "no_answer" : "completed";
}

void FakeCall::add_ending(Json& call, Instant now) const {
  const auto error = [](const char* code, const Json& detail) {
    return Json{{"code", code}, {"message", "The sandbox was scripted to fail."}, {"detail_code", detail}};
  };
  call["completed_at"] = format_time(origin_.canceled_at.value_or(ended_at_));
  call["duration"] = 0;
  if (origin_.canceled_at || failed()) {
    call["result_status"] = "not_applicable";
    if (!origin_.canceled_at)
      call["error"] =
          error("call_failed", has(Quirk::submission_unknown) ? Json("submission_unknown") : Json());
    return;
  }
  call["call_outcome"] = outcome();
  call["transcript"] = conversation_.transcript;
  if (connects()) call["duration"] = (ended_at_ - connected_at_) / second_;
  if (now < result_at_) return;
  call["result_status"] = "unavailable";
  if (has(Quirk::loses_result)) {
    call["error"] = error("result_failed", nullptr);
  } else if (connects()) {
    call["result_status"] = "available";
    call["result"] = {{"outcome", conversation_.claim.outcome},
                      {"minutes", conversation_.claim.minutes},
                      {"at", conversation_.claim.at ? format_civil(*conversation_.claim.at) : ""}};
    if (!member(member(origin_.request, "result_schema"), "properties").contains("confidence")) return;
    call["result"]["confidence"] = conversation_.claim.confidence;
    if (const std::optional<Help>& help = conversation_.help) {
      call["result"].update({{"help_kind", help->kind == HelpKind::unstated ? HelpKind::other : help->kind},
                             {"help_urgency", help->urgency},
                             {"may_contact_provider", help->may_contact_provider ? "yes" : "no"},
                             {"immediate_danger", help->danger ? "yes" : "no"}});
    }
  }
}

Json FakeCall::as_call(Instant now) const {
  const std::string locale = text_member(origin_.request, "locale");
  Json call{{"id", origin_.id},
            {"call_id", nullptr},
            {"object", "call"},
            {"status", origin_.canceled_at ? "canceled" : status(now)},
            {"call_outcome", nullptr},
            {"result_status", "pending"},
            {"transcript", Json::array()},
            {"task", origin_.request.at("task")},
            {"phone", number_.reveal()},
            {"region", number_.region()},
            {"locale", locale.empty() ? "en-US" : locale},
            {"result", nullptr},
            {"error", nullptr},
            {"metadata", origin_.request.value("metadata", Json::object())},
            {"created_at", format_time(origin_.created_at)},
            {"completed_at", nullptr}};
  if (is_over(now)) add_ending(call, now);
  return call;
}

Transcript FakeCall::transcript_unless(Quirk quirk) const {
  Transcript transcript = conversation_.transcript;
  bool has_said_who = false;
  for (Turn& turn : transcript) {
    if (has(quirk) && turn.speaker == Speaker::user && std::exchange(has_said_who, true))
      turn.text = "No, I can't take it.";
  }
  return transcript;
}

std::optional<Json> FakeCall::as_mcp_call(Instant now) const {
  if (has(Quirk::unknown_to_mcp)) return std::nullopt;
  Json call = as_call(now);
  if (!call["transcript"].empty()) call["transcript"] = transcript_unless(Quirk::mcp_differs);
  return call;
}

std::vector<Json> FakeCall::events(Instant now) const {
  std::vector<Json> all;
  if (has(Quirk::no_events)) return all;
  const auto add = [&](std::string_view type, Instant at, Json details = Json::object()) {
    if (at > now) return;
    all.push_back({{"id", fmt::format("{}:event:{}", origin_.id, all.size() + 1)},
                   {"type", fmt::format("call.{}", type)},
                   {"call_id", origin_.id},
                   {"created_at", format_time(at)},
                   {"level", "info"},
                   {"status", status(at)},
                   {"message", type},
                   {"details", std::move(details)}});
  };
  add("accepted", origin_.created_at);
  if (origin_.canceled_at) {
    add("canceled", *origin_.canceled_at);
    return all;
  }
  add("in_progress", submitted_at_);
  if (has_rung(now)) add("ringing", submitted_at_);
  if (connects()) add("connected", connected_at_);
  int number = 0;
  for (const Turn& turn : transcript_unless(Quirk::events_differ)) {
    const Instant at = connected_at_ + second_ * *turn.offset_seconds;
    Json details{{"speaker", turn.speaker}, {"turn", number++}, {"occurred_at", format_time(at)}};
    // Recognition sends a partial guess before its final one.
    if (const std::size_t cut = turn.text.find(' ');
        turn.speaker != Speaker::bot && cut != std::string::npos) {
      details["text"] = turn.text.substr(0, cut);
      add("asr", at, details);
    }
    details["text"] = turn.text;
    add(turn.speaker == Speaker::bot ? "speech" : "asr", at, details);
  }
  add("ended", ended_at_);
  add(failed() ? "failed" : "completed", result_at_);
  return all;
}

}  // namespace readback
