#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "engine/cases.hpp"
#include "engine/intent.hpp"
#include "engine/job.hpp"
#include "engine/outbox.hpp"
#include "inbox/inbox.hpp"
#include "ledger/ledger.hpp"

namespace readback {

// Opens cases and carries out their playbooks' decisions, inside the caller's transaction.
class Casework {
 public:
  // Hears of each record in its transaction. The entry comes without its personal part.
  using Observer = std::function<void(const std::string& case_id, std::int64_t seq, const Entry&)>;

  Casework(Database& database, Ledger& record_book, const Clock& clock, Random& random)
      : cases(database),
        intents(database),
        outbox(database),
        inbox(database),
        ledger(record_book),
        clock_(clock),
        random_(random) {}

  void add_job(Job& job) { jobs_[job.name()] = &job; }
  Job& job_named(const std::string& name) const { return *jobs_.at(name); }
  std::vector<std::string> job_names() const;
  // In whichever job knows the number.
  std::optional<Person> holder_of(const PhoneNumber& number) const;
  void observe(Observer observer) { observers_.push_back(std::move(observer)); }

  // A new case, which exists once a decision about it is applied.
  Case open(const Job& job) { return {.id = random_.id(), .job = job.name(), .created_at = clock_.now()}; }
  Case get(const std::string& id) const { return cases.find(id).value(); }

  void apply(Case& work, Decision decision);
  // Runs the case's playbook on `event`, and applies what it decides.
  void deliver(Case& work, const Event& event);

  // `case_id` is empty for what concerns no case. Returns the record's number.
  std::int64_t record(const std::string& case_id, Entry entry);
  // Puts a notice in the inbox and in the record.
  void tell(const std::string& case_id, const Notice& notice);

  Cases cases;
  Intents intents;
  Outbox outbox;
  Inbox inbox;
  Ledger& ledger;

 private:
  const Clock& clock_;
  Random& random_;
  std::map<std::string, Job*> jobs_;
  std::vector<Observer> observers_;
};

inline constexpr const char* notice_record = "case.notice";
inline constexpr const char* blocked_record = "call.blocked";
inline constexpr const char* delayed_record = "call.delayed";

}  // namespace readback
