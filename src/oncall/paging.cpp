#include "oncall/paging.hpp"

#include "oncall/playbook.hpp"

namespace readback {

Decision PagingJob::decide(Case& work, const Event& event, Instant now) {
  return change_incident(work, [&](Incident& incident) { return react(incident, event, now); });
}

CallPlan PagingJob::plan_call(const Case& work, Instant now) {
  const auto incident = work.state.get<Incident>();
  const std::size_t more = std::max<std::size_t>(alerts_.count_firing(work.id), 1) - 1;
  return settings_.plan_call(incident.ladder, incident.rung, alerts_.leading(work.id), more, people_, now);
}

bool PagingJob::needs_calls(const Case& work) const { return !work.state.at("tally").get<Tally>().settled(); }

}  // namespace readback
