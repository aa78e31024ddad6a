#pragma once

#include <map>
#include <string>

#include "engine/cases.hpp"
#include "engine/intent.hpp"
#include "engine/job.hpp"
#include "inbox/inbox.hpp"
#include "ledger/ledger.hpp"

namespace readback {

// Opens cases and carries out their playbooks' decisions, inside the caller's transaction.
class Casework {
 public:
  Casework(Database& database, Ledger& ledger, const Clock& clock, Random& random)
      : cases(database),
        intents(database),
        ledger_(ledger),
        inbox_(database),
        clock_(clock),
        random_(random) {}

  void add_job(Job& job) { jobs_[job.name()] = &job; }
  Job& job_of(const Case& work) const { return *jobs_.at(work.job); }

  // A new case, which exists once a decision about it is applied.
  Case open(const Job& job) { return {.id = random_.id(), .job = job.name(), .created_at = clock_.now()}; }

  void apply(Case& work, Decision decision);
  // Runs the case's playbook on `event`, and applies what it decides.
  void deliver(Case& work, const Event& event);

  void record(const Case& work, Entry entry) { ledger_.append(work.id, std::move(entry)); }
  // Puts a notice in the inbox and in the case's record.
  void tell(const Case& work, const Notice& notice);

  Cases cases;
  Intents intents;

 private:
  Ledger& ledger_;
  Inbox inbox_;
  const Clock& clock_;
  Random& random_;
  std::map<std::string, Job*> jobs_;
};

inline constexpr const char* notice_record = "case.notice";
inline constexpr const char* blocked_record = "call.blocked";

}  // namespace readback
