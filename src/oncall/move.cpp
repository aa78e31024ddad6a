#include "oncall/move.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace readback {
namespace {

// A service tries a stalled ladder again after a minute, then ever more rarely, for about a day.
constexpr int most_stalls = 30;

Duration pause_after_stall(int stalls) { return std::min<Duration>(1min * (1 << std::min(stalls, 6)), 1h); }

std::string lane_of(const Incident& incident) {
  const Ladder& ladder = incident.ladder;
  return fmt::format("oncall {} {} {} {} {}-{} {}", incident.rung, incident.alone,
                     incident.reminding ? incident.reminded : ladder.rungs.at(incident.rung),
                     fmt::join(ladder.carriers, ","), ladder.terms.least_minutes, ladder.terms.most_minutes,
                     ladder.script);
}

}  // namespace

void Move::adopt(const Ladder& ladder) {
  const std::vector<std::string>& before = incident.ladder.rungs;
  if (ladder.rungs != before) {
    std::vector<Incident::Rung> rungs(ladder.rungs.size());
    for (std::size_t index = 0; index < rungs.size(); ++index) {
      const auto same = std::ranges::find(before, ladder.rungs[index]);
      if (same != before.end())
        rungs[index] = incident.rungs[static_cast<std::size_t>(same - before.begin())];
    }
    incident.rungs = std::move(rungs);
  }
  for (Incident::Rung& rung : incident.rungs) rung.faults = 0;
  incident.ladder = ladder;
  incident.tally.decline_is_final = ladder.on_decline == OnDecline::stop;
  record(record_type::rules, {{"ladder", ladder.id},
                              {"rungs", ladder.rungs},
                              {"decline_is_final", incident.tally.decline_is_final}});
}

void Move::reopen(const char* why) {
  record(record_type::reopened,
         {{"why", why}, {"person", incident.verdict ? incident.verdict->owner : std::nullopt}});
  incident.tally.reopen();
  incident.verdict.reset();
  incident.working = incident.reminding = false;
  incident.first_rung = 0;
  incident.repeats = 0;
  incident.spent = 0s;
  std::ranges::fill(incident.rungs, Incident::Rung{});
}

void Move::go_on() {
  const std::size_t count = incident.rungs.size();
  const auto trouble = [this](std::size_t rung) {
    return incident.rungs[rung].tried ? most_faults : incident.rungs[rung].faults;
  };
  std::size_t best = incident.first_rung % count;
  for (std::size_t step = 1; step < count; ++step) {
    if (const std::size_t rung = (incident.first_rung + step) % count; trouble(rung) < trouble(best))
      best = rung;
  }
  incident.reminding = false;
  if (trouble(best) < most_faults && !incident.tally.settled()) {
    incident.rung = best;
    enter(Phase::dialling);
  } else if (!repeat()) {
    end();
  }
}

bool Move::repeat() {
  if (incident.tally.settled() || !incident.tally.verdict() || incident.repeats >= incident.ladder.repeat)
    return false;
  record(repeat_record, {{"pass", ++incident.repeats + 1}});
  std::ranges::fill(incident.rungs, Incident::Rung{});
  incident.rung = incident.first_rung = 0;
  incident.spent = 0s;
  pause(incident.ladder.repeat_after);
  return true;
}

void Move::use_up_try() {
  if (!std::exchange(incident.reminding, false)) current_rung().tried = true;
  incident.stalls = 0;
}

void Move::count_fault(int weight, const std::string& reason) {
  if (!incident.reminding) current_rung().faults += weight;
  last_fault_ = reason;
  go_on();
}

void Move::pause(Duration length) {
  enter(Phase::pausing);
  incident.due += length;
}

void Move::end() {
  const std::optional<Verdict> verdict = incident.tally.verdict();
  if (!verdict) {
    // Also when a call turns out, late, never to have rung: its rung is still to be rung.
    std::ranges::fill(incident.rungs, Incident::Rung{});
    stall(fmt::format("No phone rang.{}{}", last_fault_.empty() ? "" : " ", last_fault_));
    return;
  }
  if (incident.phase == Phase::ended && verdict == incident.verdict) return;
  enter(Phase::ended);
  incident.verdict = verdict;
  record(verdict_entry(*verdict));
  decision_.outdated_notices = {"stalled", "no_owner", "overdue", "abandoned"};
  if (incident.status() == IncidentStatus::unowned) {
    tell("no_owner",
         fmt::format("The ladder is over and nobody owns the incident ({}).", name_of(verdict->standing)));
  }
}

void Move::stall(const std::string& reason) {
  enter(Phase::stalled);

  incident.failure = reason;
  record(stalled_record, {{"reason", reason}});
  tell("stalled", fmt::format("Paging stopped, and the incident is still open. {}", reason));
}

void Move::enter(Phase phase) {
  incident.phase = phase;
  incident.due = now;
  incident.failure.clear();
  if (phase != Phase::ended) incident.verdict.reset();
}

Next Move::next() const {
  switch (incident.phase) {
    case Phase::dialling:
      return Next::turn_to_dial(incident.due, lane_of(incident));
    case Phase::on_a_call:
      return Next::call();
    case Phase::pausing:
      return Next::timer(incident.due);
    case Phase::stalled:
      return incident.stalls < most_stalls ? Next::watch(incident.due + pause_after_stall(incident.stalls))
                                           : Next::named("operator");
    case Phase::ended:
      break;
  }
  if (const auto eta = incident.eta_due()) return Next::watch(*eta);
  return incident.tally.resolved ? Next::closed() : Next::named(incident.verdict->owner.value_or("operator"));
}

Decision Move::decision() {
  decision_.next = next();
  decision_.status = name_of(incident.status());
  return std::move(decision_);
}

}  // namespace readback
