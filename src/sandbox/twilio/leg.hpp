#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "net/form.hpp"
#include "sandbox/scripted_people.hpp"

namespace readback {

enum class LegKind { outbound, ring_back, bridge, text };
constexpr auto names_of(LegKind /*tag*/) { return std::array{"outbound", "ring_back", "bridge", "text"}; }

// A request that the fake Twilio has yet to make. The phone numbers are added as it goes out.
struct PlannedWebhook {
  Instant due;
  std::string url;
  Form fields;
  bool wants_twiml = false;
  int failures = 0;
};

// One call or incoming text at the fake Twilio: how far it has got, and what it will do next.
struct Leg {
  // A call that we were asked to place starts to ring.
  void dial();
  void plan(PlannedWebhook webhook);
  void plan_status(Instant due, const char* event, const std::string& status);
  void plan_recording(Instant due, const std::string& url);
  void end(Instant time, const std::string& status);
  // The first of `planned` got no usable answer.
  void fail(Instant now);

  std::string status(Instant now) const;
  Instant leaves_queue_at() const {
    return created_at + second * (script.has(Quirk::long_queue) ? 49 * 60 : 0);
  }
  Duration talk_time() const {
    return answered_at && ended_at ? (*ended_at - *answered_at) / second * 1s : 0s;
  }
  std::string recording_sid() const { return "RE" + sid.substr(2); }

  std::string sid;
  LegKind kind = LegKind::outbound;
  std::string person;
  std::string calle_call;  // On a bridge, the call of CALL-E's that it is.
  ScriptedCall script;
  Form request;  // The create, without its numbers.
  Duration second{};
  Instant created_at;
  std::optional<Instant> answered_at;
  std::optional<Instant> ended_at;
  std::string final_status;
  bool has_recording = false;
  std::size_t next_line = 0;
  int statuses = 0;
  int version = 0;
  std::vector<std::string> heard;       // By the person.
  std::vector<PlannedWebhook> planned;  // In order.
};

READBACK_JSON_MEMBERS(ScriptedCall, pickup, says, quirks, rings_back_after, texts_back)
READBACK_JSON_MEMBERS(PlannedWebhook, due, url, fields, wants_twiml, failures)
READBACK_JSON_MEMBERS(Leg, sid, kind, person, calle_call, script, request, second, created_at, answered_at,
                      ended_at, final_status, has_recording, next_line, statuses, version, heard, planned)

}  // namespace readback
