#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "calls/transcript.hpp"
#include "ledger/attempt.hpp"
#include "people/people.hpp"

namespace readback {

enum class Pickup { answers, no_answer, busy, rejects, voicemail };
constexpr auto names_of(Pickup /*tag*/) {
  return std::array{"answers", "no_answer", "busy", "rejects", "voicemail"};
}

// Ways in which a carrier or a call misbehaves. docs/sandbox.md describes each.
enum class Quirk {
  loses_reply,
  slow_create,
  long_queue,
  never_ends,
  keeps_slot,
  never_rings,
  fails_after_connecting,
  submission_unknown,
  content_screen,
  mishears,
  mangles_name,
  talks_through_identity,
  thinks_aloud,
  claims_recorded,
  loses_result,
  splits_turns,
  odd_timestamps,
  no_events,
  events_differ,
  unknown_to_mcp,
  mcp_differs,
  detection_errs,
  hangs_up,
  loses_callbacks,
  repeats_callbacks,
  reorders_callbacks,
  unlisted,
  bridge_differs,
};
constexpr auto names_of(Quirk /*tag*/) {
  return std::array{"loses_reply",
                    "slow_create",
                    "long_queue",
                    "never_ends",
                    "keeps_slot",
                    "never_rings",
                    "fails_after_connecting",
                    "submission_unknown",
                    "content_screen",
                    "mishears",
                    "mangles_name",
                    "talks_through_identity",
                    "thinks_aloud",
                    "claims_recorded",
                    "loses_result",
                    "splits_turns",
                    "odd_timestamps",
                    "no_events",
                    "events_differ",
                    "unknown_to_mcp",
                    "mcp_differs",
                    "detection_errs",
                    "hangs_up",
                    "loses_callbacks",
                    "repeats_callbacks",
                    "reorders_callbacks",
                    "unlisted",
                    "bridge_differs"};
}

// What happens on one call.
struct ScriptedCall {
  Pickup pickup = Pickup::answers;
  std::vector<std::string> says;  // One for each time that the agent waits. With none, they take it.
  std::optional<Claim> claim;     // Without it, the agent reports what was said.
  std::set<Quirk> quirks;
  Transcript replay;  // A whole conversation, in place of `says`.
  // After a call from Twilio.
  std::optional<Duration> rings_back_after;
  std::string texts_back;

  bool has(Quirk quirk) const { return quirks.contains(quirk); }
};

struct ScriptedPerson {
  Person person;
  std::vector<ScriptedCall> calls;  // In order. The last one repeats, unless they start over.
  bool starts_over = false;

  ScriptedCall call(std::size_t index) const;
};

// Everybody in `people`, doing what the [sandbox] table, which may be absent, has them do.
std::vector<ScriptedPerson> read_scripted_people(const Setting& table, const People& people);

ScriptedCall read_scripted_call(const Setting& table);

}  // namespace readback
