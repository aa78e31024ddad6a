#include "oncall/paging.hpp"

#include <fmt/core.h>

#include "oncall/playbook.hpp"

namespace readback {
namespace {

// More than anybody can take in from one call at 03:00.
constexpr std::size_t most_incidents_a_call = 10;
// An ETA that passed longer ago than this, while no service ran, is nothing to wake anybody for.
constexpr Duration stale_watch = 24h;

}  // namespace

Decision PagingJob::decide(Case& work, const Event& event, Instant now) {
  const bool watch_fired =
      std::holds_alternative<event::TimerFired>(event) && work.next.wait == Next::Wait::watch;
  if (watch_fired && now - *work.next.due > stale_watch) {
    return {
        .next = Next::named("operator"),
        .status = work.status,
        .notices = {{"overdue",
                     "It was left open for over a day while no service ran, so nobody is rung for it now."}}};
  }
  return change_incident(work, [&](Incident& incident) {
    if (!watch_fired) return react(incident, event, now);
    const Ladder ladder = settings_.as_it_is_now(incident.ladder);
    if (incident.phase == Phase::ended) return chase_owner(incident, ladder, now);
    ++incident.stalls;
    return climb(incident, ladder, now);
  });
}

CallPlan PagingJob::plan_call(const Case& work, Instant now) {
  const auto incident = work.state.get<Incident>();
  const Ladder& ladder = incident.ladder;
  const std::string& rung = incident.reminding ? incident.reminded : ladder.rungs.at(incident.rung);
  return {.step = static_cast<int>(incident.rung) + 1,
          .person = copy_of(rota_.holder(rung, now)),
          .why_nobody = fmt::format("Nobody is on call for {}.", rung),
          .carriers = ladder.carriers,
          .terms = ladder.terms,
          .most_cases = ladder.script.empty() && !incident.alone ? most_incidents_a_call : 1};
}

CallWords PagingJob::write_call(const std::vector<Case>& covered, const Person& person) {
  std::vector<AlertText> leading;
  leading.reserve(covered.size());
  for (const Case& work : covered) leading.push_back(alerts_.leading(work.id));
  const Case& work = covered.front();
  const std::size_t more = std::max<std::size_t>(alerts_.count_firing(work.id), 1) - 1;
  CallWords words = covered.size() > 1
                        ? PageScript::write_storm(settings_.caller, person, leading)
                        : CallWords{settings_.script_for(work.state.at("ladder").at("script"), person)
                                        .write(settings_.caller, person, leading.front(), more)};
  PageScript::add_facts(words.script, person, leading.front(), work.created_at);
  return words;
}

bool PagingJob::needs_calls(const Case& work) const { return !work.state.at("tally").get<Tally>().settled(); }

}  // namespace readback
