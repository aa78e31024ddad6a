#include "engine/casework.hpp"

namespace readback {

std::vector<std::string> Casework::job_names() const {
  std::vector<std::string> names;
  names.reserve(jobs_.size());
  for (const auto& entry : jobs_) names.push_back(entry.first);
  return names;
}

std::optional<Person> Casework::holder_of(const PhoneNumber& number) const {
  for (const auto& entry : jobs_) {
    if (auto person = entry.second->holder_of(number)) return person;
  }
  return std::nullopt;
}

void Casework::apply(Case& work, Decision decision) {
  const Job& job = job_named(work.job);
  work.next = std::move(decision.next);
  work.status = std::move(decision.status);
  cases.save(work, job.policy().urgent);
  for (Entry& entry : decision.records) record(work.id, std::move(entry));
  for (const std::string& kind : decision.outdated_notices) inbox.withdraw(work.id, kind, clock_.now());
  for (const Notice& notice : decision.notices) tell(work.id, notice);
  // So that a call which is still queued is cancelled before it rings.
  if (work.dials > 0 && !job.needs_calls(work)) intents.hurry(work.id, clock_.now());
}

void Casework::deliver(Case& work, const Event& event) {
  apply(work, job_named(work.job).decide(work, event, clock_.now()));
}

std::int64_t Casework::record(const std::string& case_id, Entry entry) {
  const Entry heard{entry.type, entry.data};
  const std::int64_t seq = ledger.append(case_id, std::move(entry));
  for (const Observer& observer : observers_) observer(case_id, seq, heard);
  return seq;
}

void Casework::tell(const std::string& case_id, const Notice& notice) {
  if (inbox.add(case_id, notice, clock_.now())) {
    record(case_id, {.type = notice_record, .data = {{"kind", notice.kind}, {"message", notice.message}}});
  }
}

}  // namespace readback
