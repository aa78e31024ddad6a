#include "oncall/playbook.hpp"

#include <fmt/core.h>

#include "oncall/move.hpp"

namespace readback {
namespace {

// A call-back is granted only when the ladder has this much left after the delay.
constexpr Duration room_for_a_call = 120s;

// Records the request, and pauses the ladder if it is granted.
bool grant_callback(Move& move, const Attempt& attempt, bool awaited) {
  Incident& incident = move.incident;
  const std::optional<int> minutes = attempt.reading.minutes;
  const Duration delay = 1min * minutes.value_or(0);
  std::string refusal;
  if (!awaited) {
    refusal = "the ladder had moved on";
  } else if (attempt.reading.opt_out) {
    refusal = "they also asked not to be called again";
  } else if (delay <= 0s) {
    refusal = "they named no delay";
  } else if (move.current_rung().callback_granted) {
    refusal = "this rung has had its call-back";
  } else if (incident.spent + delay + room_for_a_call > incident.ladder.time_limit) {
    refusal = "the ladder has no room for it";
  }
  const bool granted = refusal.empty();
  move.record(callback_record,
              {{"intent", attempt.intent}, {"minutes", minutes}, {"granted", granted}, {"refusal", refusal}});
  if (granted) {
    move.current_rung().callback_granted = true;
    incident.spent += delay;
    move.pause(delay);
  }
  return granted;
}

void tell_of_conflict(Move& move, const std::string& person) {
  const Incident& incident = move.incident;
  if (incident.tally.resolved) {
    move.tell("conflict",
              fmt::format("{} took the incident, but it was resolved by then: tell them.", person));
  } else if (incident.has_owner() && incident.verdict->owner != person) {
    move.tell("conflict", fmt::format("{} took the incident too, but {} owns it: tell them.", person,
                                      *incident.verdict->owner));
  }
}

void on(Move& move, const event::TimerFired& /*timer*/) { move.enter(Phase::dialling); }

void on(Move& move, const event::Dialled& call) {
  move.incident.tally.add_intent(call.intent, call.person);
  if (call.rang_back) return;
  move.incident.intent = call.intent;
  move.incident.dialled_at = move.now;
  move.enter(Phase::on_a_call);
}

void on(Move& move, const event::Blocked& blocked) {
  if (blocked.guard == Guard::budget) {
    move.stall(blocked.reason);
    return;
  }
  move.tell("skipped", fmt::format("Rung {} was skipped. {}", move.incident.rung + 1, blocked.reason));
  move.count_fault(Move::most_faults, blocked.reason);
}

void on(Move& move, const event::Attempted& event) {
  Incident& incident = move.incident;
  const Attempt& attempt = event.attempt;
  const bool was_settled = incident.tally.settled();
  const bool awaited = incident.phase == Phase::on_a_call && attempt.intent == incident.intent;
  incident.tally.add_result(attempt, event.result);
  if (event.result == Result::acknowledged && was_settled) tell_of_conflict(move, attempt.person);

  if (awaited && event.result != Result::not_named) incident.spent += event.took;
  if (event.result == Result::callback && !was_settled && grant_callback(move, attempt, awaited)) return;
  if (incident.tally.settled() || incident.phase == Phase::ended) {
    if (awaited) move.use_up_try();
    move.end();
  } else if (!awaited) {
    return;
  } else if (event.result == Result::not_named) {
    incident.alone = true;
    move.enter(Phase::dialling);
  } else if (event.result != Result::never_rang) {
    move.use_up_try();
    move.go_on();
  } else if (event.fault == event::Fault::rerouted) {
    move.enter(Phase::dialling);
  } else if (event.fault == event::Fault::whole_carrier) {
    move.stall(attempt.trouble);
  } else {
    move.count_fault(event.fault == event::Fault::passing ? 1 : Move::most_faults, attempt.trouble);
  }
}

void on(Move& move, const event::SecondLook& look) {
  if (look.result != Agreement::contradicted) return;
  Incident& incident = move.incident;
  incident.tally.contradict(look.intent);
  const bool reopens = incident.phase == Phase::ended && incident.tally.verdict() != incident.verdict;
  move.tell(
      "contradicted",
      fmt::format(
          "The second look contradicts the acknowledgement of {}{}. They may believe that they own this.",
          look.person, reopens ? ", so the incident was reopened" : ""));
  if (reopens) move.go_on();
}

}  // namespace

IncidentStatus Incident::status() const {
  if (phase == Phase::stalled) return IncidentStatus::stalled;
  if (phase != Phase::ended) return IncidentStatus::paging;
  if (tally.resolved) return IncidentStatus::resolved;
  return has_owner() ? IncidentStatus::owned : IncidentStatus::unowned;
}

std::optional<Instant> Incident::eta_due() const {
  if (status() != IncidentStatus::owned || working || !verdict->eta_minutes) return std::nullopt;
  return due + 1min * *verdict->eta_minutes;
}

Decision climb(Incident& incident, const Ladder& ladder, Instant now) {
  Move move(incident, now);
  move.adopt(ladder);
  move.go_on();
  return move.decision();
}

Decision page_again(Incident& incident, const Ladder& ladder, const char* why, Instant now) {
  Move move(incident, now);
  move.reopen(why);
  move.adopt(ladder);
  move.go_on();
  // A call that was unknown is being asked about, and may turn out to have been a yes.
  if (!incident.tally.tries.empty()) move.pause(10s);
  return move.decision();
}

Decision chase_owner(Incident& incident, const Ladder& ladder, Instant now) {
  Move move(incident, now);
  const std::string owner = *incident.verdict->owner;
  move.tell("overdue",
            fmt::format(
                "The ETA that {} gave has passed, and the incident is neither resolved nor being worked on.",
                owner));
  move.reopen("eta_passed");
  move.adopt(ladder);
  incident.rung = std::min(incident.rung, ladder.rungs.size() - 1);
  incident.first_rung = incident.rung + 1;
  incident.reminding = std::exchange(incident.reminded, owner) != owner;
  incident.reminding ? move.enter(Phase::dialling) : move.go_on();
  return move.decision();
}

Decision resolve(Incident& incident, std::string_view by, Instant now) {
  Move move(incident, now);
  incident.tally.resolved = true;
  move.record(record_type::resolved, {{"by", by}});
  move.end();
  return move.decision();
}

Decision confirm_by_hand(Incident& incident, const Confirmation& confirmation, Instant now) {
  Move move(incident, now);
  incident.tally.confirm_by_hand(confirmation.person);
  incident.dialled_at = now;
  move.record({.type = record_type::confirmed_by_hand,
               .data = {{"operator", confirmation.operator_name}, {"person", confirmation.person}},
               .personal = {{"evidence", confirmation.evidence}},
               .person = confirmation.person});
  move.end();
  return move.decision();
}

Decision mark_working(Incident& incident, std::string_view by, Instant now) {
  Move move(incident, now);
  if (!std::exchange(incident.working, true)) move.record(working_record, {{"by", by}});
  return move.decision();
}

Decision react(Incident& incident, const Event& event, Instant now) {
  Move move(incident, now);
  std::visit([&](const auto& happened) { on(move, happened); }, event);
  return move.decision();
}

}  // namespace readback
