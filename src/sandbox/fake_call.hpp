#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "sandbox/conversation.hpp"

namespace readback {

// One call at the fake CALL-E. Its whole course follows from when it was created, so it needs no timers.
class FakeCall {
 public:
  struct Origin {
    std::string id;
    Json request;  // Without its number.
    Instant created_at;
    std::optional<Instant> canceled_at;
  };

  // `second` is how long one second of the call's course lasts.
  FakeCall(Origin origin, const Person& person, ScriptedCall script, const Judge& judge, Duration second);

  bool has(Quirk quirk) const { return script_.has(quirk); }
  const Origin& origin() const { return origin_; }

  bool is_queued(Instant now) const { return !origin_.canceled_at && now < submitted_at_; }
  bool is_over(Instant now) const { return origin_.canceled_at || now >= ended_at_; }
  bool has_rung(Instant now) const;
  Instant line_free_at() const;
  bool connects() const;
  Instant connected_at() const { return connected_at_; }
  Instant ended_at() const { return ended_at_; }
  // As another record has it, which with `quirk` is that they refused.
  Transcript transcript_unless(Quirk quirk) const;

  // The Call object and the events that it has at `now`.
  Json as_call(Instant now) const;
  std::optional<Json> as_mcp_call(Instant now) const;
  std::vector<Json> events(Instant now) const;

 private:
  bool failed() const { return has(Quirk::fails_after_connecting) || has(Quirk::submission_unknown); }

  const char* status(Instant now) const;
  const char* outcome() const;
  void add_ending(Json& call, Instant now) const;

  Origin origin_;
  PhoneNumber number_;
  ScriptedCall script_;
  Duration second_;
  PlayedCall conversation_;
  Instant submitted_at_, connected_at_, ended_at_, result_at_;
};

}  // namespace readback
