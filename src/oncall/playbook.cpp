#include "oncall/playbook.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace readback {
namespace {

// A call-back is granted only when the ladder has this much left after the delay.
constexpr Duration room_for_a_call = 120s;
// A rung whose phone we failed to ring gets one more go, after the others.
constexpr int most_faults = 2;

// One event's worth of changes to an incident.
class Move {
 public:
  Move(Incident& incident, Instant now) : incident_(incident), now_(now) {}

  void begin(const Ladder& ladder) {
    if (ladder.rungs != incident_.ladder.rungs) incident_.rungs = rungs_for(ladder);
    for (Incident::Rung& rung : incident_.rungs) rung.faults = 0;
    incident_.ladder = ladder;
    incident_.tally.decline_is_final = ladder.on_decline == OnDecline::stop;
    record(record_type::rules, {{"ladder", ladder.id},
                                {"rungs", ladder.rungs},
                                {"decline_is_final", incident_.tally.decline_is_final}});
    go_on();
  }

  void resolve(std::string_view by) {
    incident_.tally.resolved = true;
    record(record_type::resolved, {{"by", by}});
    end();
  }

  void on(const event::TimerFired& /*timer*/) { enter(Phase::dialling); }

  void on(const event::Dialled& call) {
    incident_.tally.add_intent(call.intent, call.person);
    incident_.intent = call.intent;
    enter(Phase::on_a_call);
  }

  void on(const event::Blocked& blocked) {
    if (blocked.guard == Guard::budget) {
      stall(blocked.reason);
      return;
    }
    tell("skipped", fmt::format("Rung {} was skipped. {}", incident_.rung + 1, blocked.reason));
    fault(most_faults, blocked.reason);
  }

  void on(const event::Attempted& event) {
    const Attempt& attempt = event.attempt;
    const bool was_settled = incident_.tally.settled();
    const bool awaited = incident_.phase == Phase::on_a_call && attempt.intent == incident_.intent;
    incident_.tally.add_result(attempt, event.result);
    if (event.result == Result::acknowledged && was_settled) tell_of_conflict(attempt);

    if (awaited) incident_.spent += event.took;
    if (event.result == Result::callback && !was_settled && wait_for_callback(attempt, awaited)) return;
    if (incident_.tally.settled() || incident_.phase == Phase::ended) {
      end();
    } else if (awaited && event.result != Result::never_rang) {
      current_rung().tried = true;
      go_on();
    } else if (awaited && event.fault == event::Fault::whole_carrier) {
      stall(attempt.trouble);
    } else if (awaited) {
      fault(event.fault == event::Fault::passing ? 1 : most_faults, attempt.trouble);
    }
  }

  Decision decision() && {
    decision_.next = next();
    return std::move(decision_);
  }

 private:
  // A stalled incident's ladder may have been edited; those whom it has rung are not rung again.
  std::vector<Incident::Rung> rungs_for(const Ladder& ladder) const {
    std::vector<Incident::Rung> rungs(ladder.rungs.size());
    const std::vector<std::string>& before = incident_.ladder.rungs;
    for (std::size_t index = 0; index < rungs.size(); ++index) {
      const auto same = std::ranges::find(before, ladder.rungs[index]);
      if (same != before.end())
        rungs[index] = incident_.rungs[static_cast<std::size_t>(same - before.begin())];
    }
    return rungs;
  }

  // To the first rung that is still to be rung and has given us least trouble.
  void go_on() {
    const auto trouble = [](const Incident::Rung& rung) { return rung.tried ? most_faults : rung.faults; };
    const auto best = std::ranges::min_element(incident_.rungs, {}, trouble);
    if (trouble(*best) >= most_faults || incident_.tally.settled()) {
      end();
      return;
    }
    incident_.rung = static_cast<std::size_t>(best - incident_.rungs.begin());
    enter(Phase::dialling);
  }

  void fault(int weight, const std::string& reason) {
    current_rung().faults += weight;
    last_fault_ = reason;
    go_on();
  }

  // Records the request, and whether it is granted.
  bool wait_for_callback(const Attempt& attempt, bool awaited) {
    const std::optional<int> minutes = attempt.reading.minutes;
    const Duration delay = 1min * minutes.value_or(0);
    std::string refusal;
    if (!awaited) {
      refusal = "the ladder had moved on";
    } else if (attempt.reading.opt_out) {
      refusal = "they also asked not to be called again";
    } else if (delay <= 0s) {
      refusal = "they named no delay";
    } else if (current_rung().callback_granted) {
      refusal = "this rung has had its call-back";
    } else if (incident_.spent + delay + room_for_a_call > incident_.ladder.time_limit) {
      refusal = "the ladder has no room for it";
    }
    const bool granted = refusal.empty();
    record(callback_record,
           {{"intent", attempt.intent}, {"minutes", minutes}, {"granted", granted}, {"refusal", refusal}});
    if (granted) {
      current_rung().callback_granted = true;
      incident_.spent += delay;
      enter(Phase::awaiting_callback);
      incident_.due += delay;
    }
    return granted;
  }

  void end() {
    const std::optional<Verdict> verdict = incident_.tally.verdict();
    if (!verdict) {
      stall(fmt::format("No phone rang.{}{}", last_fault_.empty() ? "" : " ", last_fault_));
      return;
    }
    if (incident_.phase == Phase::ended && verdict == incident_.verdict) return;
    enter(Phase::ended);
    incident_.verdict = verdict;
    decision_.records.push_back(verdict_entry(*verdict));
    if (!verdict->owner && verdict->standing != Standing::resolved) {
      tell("no_owner",
           fmt::format("The ladder is over and nobody owns the incident ({}).", name_of(verdict->standing)));
    }
  }

  void stall(const std::string& reason) {
    // A call that turned out, late, never to have rung leaves its rung still to be rung.
    if (!incident_.tally.verdict()) std::ranges::fill(incident_.rungs, Incident::Rung{});
    enter(Phase::stalled);
    incident_.verdict.reset();
    incident_.failure = reason;
    record(stalled_record, {{"reason", reason}});
    tell("stalled", fmt::format("Paging stopped, and the incident is still open. {}", reason));
  }

  void tell_of_conflict(const Attempt& attempt) {
    const std::optional<std::string> owner = incident_.verdict ? incident_.verdict->owner : std::nullopt;
    if (incident_.tally.resolved) {
      tell("conflict",
           fmt::format("{} took the incident, but it was resolved by then: tell them.", attempt.person));
    } else if (owner && owner != attempt.person) {
      tell("conflict",
           fmt::format("{} took the incident too, but {} owns it: tell them.", attempt.person, *owner));
    }
  }

  Next next() const {
    switch (incident_.phase) {
      case Phase::dialling:
        return Next::turn_to_dial(incident_.due);
      case Phase::on_a_call:
        return Next::call();
      case Phase::awaiting_callback:
        return Next::timer(incident_.due);
      case Phase::stalled:
        return Next::named("operator");
      case Phase::ended:
        break;
    }
    return incident_.tally.resolved ? Next::closed()
                                    : Next::named(incident_.verdict->owner.value_or("operator"));
  }

  void enter(Phase phase) {
    incident_.phase = phase;
    incident_.due = now_;
    incident_.failure.clear();
  }

  Incident::Rung& current_rung() { return incident_.rungs.at(incident_.rung); }
  void record(const char* type, Json data) {
    decision_.records.push_back({.type = type, .data = std::move(data)});
  }
  void tell(const char* kind, std::string message) {
    decision_.notices.push_back({kind, std::move(message)});
  }

  Incident& incident_;
  Instant now_;
  Decision decision_;
  std::string last_fault_;
};

}  // namespace

Decision climb(Incident& incident, const Ladder& ladder, Instant now) {
  Move move(incident, now);
  move.begin(ladder);
  return std::move(move).decision();
}

Decision resolve(Incident& incident, std::string_view by, Instant now) {
  Move move(incident, now);
  move.resolve(by);
  return std::move(move).decision();
}

Decision react(Incident& incident, const Event& event, Instant now) {
  Move move(incident, now);
  std::visit([&](const auto& happened) { move.on(happened); }, event);
  return std::move(move).decision();
}

}  // namespace readback
