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
  pausing,  // For a call-back, or before the ladder repeats.
  stalled,  // We could not go on. A rerun, or a service after a while, takes it up where it stopped.
  ended,    // The ladder is over, with a verdict.
};
constexpr auto names_of(Phase /*tag*/) {
  return std::array{"dialling", "on_a_call", "pausing", "stalled", "ended"};
}

enum class IncidentStatus { paging, owned, unowned, stalled, resolved };
constexpr auto names_of(IncidentStatus /*tag*/) {
  return std::array{"paging", "owned", "unowned", "stalled", "resolved"};
}

struct Incident {
  struct Rung {
    bool tried = false;  // Its phone rang, or may have.
    int faults = 0;      // Of ours, since the ladder last started or resumed.
    bool callback_granted = false;
  };

  IncidentStatus status() const;
  bool has_owner() const { return verdict && verdict->owner; }
  // When the owner must have started. Nothing once there is no need to check.
  std::optional<Instant> eta_due() const;

  Ladder ladder;
  std::vector<Rung> rungs;
  std::size_t rung = 0;
  int repeats = 0;
  Phase phase = Phase::dialling;
  Instant due;         // Of the dial or the pause's end; otherwise, when the phase began.
  std::string intent;  // The latest call.
  Instant dialled_at;  // Or confirmed by hand: the owner cannot know of later alerts.
  Duration spent{};    // On calls and call-backs. Waiting for a line, or for a rerun, spends nothing.
  Tally tally;
  std::optional<Verdict> verdict;  // As last recorded.
  std::string failure;             // Why it is stalled.
  int stalls = 0;                  // The service's own retries, since a phone last rang.
  bool working = false;
  std::string reminded;        // The last owner to be rung again after their ETA.
  bool reminding = false;      // The next call is to them, and is no rung's try.
  std::size_t first_rung = 0;  // Where this walk of the ladder began. It goes round from there.
  bool alone = false;          // A call about several failed to name it, so it gets calls of its own.
};
READBACK_JSON_MEMBERS(Incident::Rung, tried, faults, callback_granted)
READBACK_JSON_MEMBERS(Incident, ladder, rungs, rung, repeats, phase, due, intent, dialled_at, spent, tally,
                      verdict, failure, stalls, working, reminded, reminding, first_rung, alone)

inline constexpr const char* callback_record = "incident.callback";
inline constexpr const char* repeat_record = "incident.repeat";
inline constexpr const char* stalled_record = "incident.stalled";
inline constexpr const char* working_record = "incident.working";

// Starts a new incident up `ladder`, or takes a stalled one up again with the ladder as it is now.
Decision climb(Incident& incident, const Ladder& ladder, Instant now);

// Starts an incident whose ladder has ended from the first rung again.
Decision page_again(Incident& incident, const Ladder& ladder, const char* why, Instant now);

// An ETA has passed. The owner is rung again, once; after that it goes on from the rung above theirs.
Decision chase_owner(Incident& incident, const Ladder& ladder, Instant now);

// Its alerts have stopped firing, or an operator says so.
Decision resolve(Incident& incident, std::string_view by, Instant now);

struct Confirmation {
  std::string operator_name;
  std::string person;
  std::string evidence;
};
Decision confirm_by_hand(Incident& incident, const Confirmation& confirmation, Instant now);

Decision mark_working(Incident& incident, std::string_view by, Instant now);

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
