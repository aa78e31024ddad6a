#include "sandbox/twilio/leg.hpp"

#include <re2/re2.h>

#include <algorithm>

namespace readback {
namespace {

const char* answered_by(const ScriptedCall& script) {
  const bool is_machine = script.pickup == Pickup::voicemail;
  return is_machine != script.has(Quirk::detection_errs) ? "machine_end_beep" : "human";
}

}  // namespace

void Leg::dial() {
  const Instant start = leaves_queue_at();
  if (script.has(Quirk::fails_after_connecting)) {
    // No webhook of it ever arrives.
    std::tie(answered_at, ended_at, final_status) = std::tuple(start, start + 5 * second, "completed");
    return;
  }
  plan_status(start, "initiated", "initiated");
  if (script.has(Quirk::never_rings)) return end(start, "failed");
  if (script.pickup == Pickup::busy) return end(start + second, "busy");
  plan_status(start + second, "ringing", "ringing");
  if (script.pickup == Pickup::rejects) return end(start + 4 * second, "busy");
  if (script.pickup == Pickup::no_answer) {
    const std::string timeout = form_value(request, "Timeout");
    return end(start + second * (timeout.empty() ? 60 : std::stoi(timeout)), "no-answer");
  }
  answered_at = start + 6 * second;
  plan_status(*answered_at, "answered", "in-progress");
  PlannedWebhook first{*answered_at, form_value(request, "Url"), {{"CallStatus", "in-progress"}}, true};
  if (!form_value(request, "MachineDetection").empty()) {
    first.fields.emplace_back("AnsweredBy", answered_by(script));
    // Detection has heard the greeting out.
    if (script.pickup == Pickup::voicemail && !script.has(Quirk::detection_errs))
      next_line = script.says.size();
  }
  plan(std::move(first));
}

void Leg::plan(PlannedWebhook webhook) {
  if (webhook.url.empty() || (!webhook.wants_twiml && script.has(Quirk::loses_callbacks))) return;
  if (!webhook.wants_twiml && script.has(Quirk::repeats_callbacks)) {
    planned.push_back(webhook);
    planned.back().due += 20 * second;
  }
  planned.push_back(std::move(webhook));
  std::ranges::stable_sort(planned, {}, &PlannedWebhook::due);
}

void Leg::plan_status(Instant due, const char* event, const std::string& status) {
  const bool is_last = std::string_view(event) == "completed";
  if (!is_last && std::ranges::count(request, Form::value_type("StatusCallbackEvent", event)) == 0) return;
  Form fields{{"CallStatus", status},
              {"SequenceNumber", std::to_string(statuses++)},
              {"CallbackSource", "call-progress-events"}};
  if (is_last) fields.emplace_back("CallDuration", std::to_string(whole_seconds(talk_time())));
  if (is_last && script.pickup == Pickup::rejects) fields.emplace_back("SipResponseCode", "603");
  if (!is_last && script.has(Quirk::reorders_callbacks)) due += second * (120 - statuses);
  plan({due, form_value(request, "StatusCallback"), std::move(fields)});
}

void Leg::plan_recording(Instant due, const std::string& url) {
  has_recording = true;
  plan({due,
        url,
        {{"RecordingSid", recording_sid()},
         {"RecordingStatus", "completed"},
         {"RecordingDuration", std::to_string(whole_seconds(talk_time()))}}});
}

void Leg::end(Instant time, const std::string& status) {
  ended_at = time;
  final_status = status;
  if (answered_at && form_value(request, "Record") == "true")
    plan_recording(time, form_value(request, "RecordingStatusCallback"));
  plan_status(time, "completed", status);
}

void Leg::fail(Instant now) {
  PlannedWebhook failed = std::move(planned.front());
  planned.erase(planned.begin());
  int retries = 1;
  RE2::PartialMatch(failed.url, "#.*rc=([0-5])", &retries);
  const std::string fallback = form_value(request, "FallbackUrl");
  if (++failed.failures <= retries) {
    failed.due = now + 2 * second;
    plan(std::move(failed));
  } else if (failed.wants_twiml && !fallback.empty() && failed.url != fallback) {
    plan({now, fallback, {{"CallStatus", "in-progress"}, {"ErrorCode", "11200"}}, true});
  } else if (failed.wants_twiml && !ended_at) {
    heard.emplace_back("We are sorry, an application error has occurred.");
    end(now, "completed");
  }
}

std::string Leg::status(Instant now) const {
  if (ended_at && now >= *ended_at && !script.has(Quirk::never_ends)) return final_status;
  if (answered_at && now >= *answered_at) return "in-progress";
  return now <= leaves_queue_at() ? "queued" : "ringing";
}

}  // namespace readback
