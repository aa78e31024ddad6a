#include "engine/casework.hpp"

namespace readback {

void Casework::apply(Case& work, Decision decision) {
  const Job& job = job_of(work);
  work.next = std::move(decision.next);
  cases.save(work, job.policy().urgent);
  for (Entry& entry : decision.records) record(work, std::move(entry));
  for (const Notice& notice : decision.notices) tell(work, notice);
  // So that a call which is still queued is cancelled before it rings.
  if (work.dials > 0 && !job.needs_calls(work)) intents.hurry(work.id, clock_.now());
}

void Casework::deliver(Case& work, const Event& event) {
  apply(work, job_of(work).decide(work, event, clock_.now()));
}

void Casework::tell(const Case& work, const Notice& notice) {
  if (inbox_.add(work.id, notice, clock_.now())) {
    record(work, {.type = notice_record, .data = {{"kind", notice.kind}, {"message", notice.message}}});
  }
}

}  // namespace readback
