#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/job.hpp"
#include "oncall/ladder.hpp"

// Paging, as pure functions from an incident and an event to a decision.
namespace readback {

enum class Phase {
  dialling,
  on_a_call,
  awaiting_callback,
  stalled,  // We could not go on. A rerun takes it up where it stopped.
  ended,    // The ladder is over, with a verdict.
};
constexpr auto names_of(Phase /*tag*/) {
  return std::array{"dialling", "on_a_call", "awaiting_callback", "stalled", "ended"};
}

struct Incident {
  struct Rung {
    bool tried = false;  // Its phone rang, or may have.
    int faults = 0;      // Of ours, since the ladder last started or resumed.
    bool callback_granted = false;
  };

  Ladder ladder;
  std::vector<Rung> rungs;
  std::size_t rung = 0;
  Phase phase = Phase::dialling;
  Instant due;         // Of the dial or the call-back; once ended, when it ended.
  std::string intent;  // The call that the ladder waits for.
  Duration spent{};    // On calls and call-backs. Waiting for a line, or for a rerun, spends nothing.
  Tally tally;
  std::optional<Verdict> verdict;  // As last recorded.
  std::string failure;             // Why it is stalled.
};
READBACK_JSON_MEMBERS(Incident::Rung, tried, faults, callback_granted)
READBACK_JSON_MEMBERS(Incident, ladder, rungs, rung, phase, due, intent, spent, tally, verdict, failure)

inline constexpr const char* callback_record = "incident.callback";
inline constexpr const char* stalled_record = "incident.stalled";

// Starts a new incident up `ladder`, or takes a stalled one up again with the ladder as it is now.
Decision climb(Incident& incident, const Ladder& ladder, Instant now);

// Its alerts have stopped firing, or an operator says so.
Decision resolve(Incident& incident, std::string_view by, Instant now);

Decision react(Incident& incident, const Event& event, Instant now);

// Runs one of the above on the incident that `work` holds.
template <typename Change>
Decision change_incident(Case& work, Change change) {
  auto incident = work.state.get<Incident>();
  Decision decision = change(incident);
  work.state = incident;
  return decision;
}

}  // namespace readback
