#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "calls/transcript.hpp"

namespace readback::review {

// From the start of its attempt.
struct TurnTimes {
  std::optional<Duration> start;
  std::optional<Duration> end;
};

// One attempt at one recipient.
struct Leg {
  std::size_t recipient = 0;
  std::string status;
  Transcript turns;
  std::vector<TurnTimes> times;  // Of each turn.
  std::size_t first_turn = 0;    // A review numbers the turns of all legs as one list.
};

// How the carrier says that it ended. Only `completed` may have been a conversation.
enum class Ending { completed, voicemail, no_answer, busy, declined, failed, canceled, not_final };
constexpr auto names_of(Ending /*tag*/) {
  return std::array{"completed", "voicemail", "no_answer", "busy",
                    "declined",  "failed",    "canceled",  "not_final"};
}

// A finished call, whoever carried it. Of the carrier's record it has only what a review needs.
struct CallRecord {
  std::string id;
  std::string source;
  Ending ending = Ending::completed;
  std::optional<Instant> called_at;
  std::string task;
  std::string name;  // Who was meant to answer. May be empty, as may the locale.
  std::string locale;
  std::vector<Leg> legs;

  Json result;
  std::vector<Json> recipient_results;  // One for each, where the format has recipients.
  Json schema;
  Json recipient_schema;

  std::optional<bool> claimed;  // That the task was done.
  std::optional<double> confidence;
  std::string confidence_label;
  bool format_has_claim = false;  // So a claim and a confidence must be there.
};

}  // namespace readback::review
