#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/json.hpp"
#include "calls/script.hpp"
#include "inbox/inbox.hpp"
#include "ledger/entry.hpp"
#include "people/people.hpp"

// What passes between the engine and a job.
namespace readback {

// What a case waits for. There is no way to leave one open with nothing to wake it.
struct Next {
  enum class Wait { turn, timer, watch, call, person, nothing };

  // The cases in one lane want the same person for the same kind of call, so only the first need be asked.
  static Next turn_to_dial(Instant since, std::string lane) { return {Wait::turn, since, std::move(lane)}; }
  static Next timer(Instant at) { return {Wait::timer, at}; }
  // A timer that only a running service keeps: a command does not stay for it.
  static Next watch(Instant at) { return {Wait::watch, at}; }
  static Next call() { return {Wait::call}; }
  static Next named(std::string person) { return {.wait = Wait::person, .person = std::move(person)}; }
  static Next closed() { return {Wait::nothing}; }

  bool at_rest() const { return wait == Wait::watch || wait == Wait::person || wait == Wait::nothing; }

  Wait wait = Wait::nothing;
  std::optional<Instant> due;
  std::optional<std::string> lane;
  std::optional<std::string> person;
};
constexpr auto names_of(Next::Wait /*tag*/) {
  return std::array{"turn", "timer", "watch", "call", "person", "nothing"};
}

// A carrier that failed to ring somebody for a case.
struct CarrierFailure {
  std::string carrier;
  std::string person;  // Empty once it may be tried for them again.
  std::string reason;
  bool carrier_wide = false;
};

// One piece of work. `status`, which lists are filtered by, and `state` are its job's own.
struct Case {
  std::string id;
  std::string job;
  Instant created_at;
  Next next;
  std::string status;
  int dials = 0;
  std::vector<CarrierFailure> carrier_failures;
  Json state;
};

// Why a call was not placed.
enum class Guard { nobody_to_call, do_not_call, opted_out, frequency_cap, budget, not_needed, too_late };
constexpr auto names_of(Guard /*tag*/) {
  return std::array{"nobody_to_call", "do_not_call", "opted_out", "frequency_cap",
                    "budget",         "not_needed",  "too_late"};
}

namespace event {

struct TimerFired {};

// An intent is committed and about to be sent.
struct Dialled {
  std::string intent;
  std::string person;
  bool rang_back = false;  // They rang us instead, which is no step of the playbook's.
};

struct Blocked {
  Guard guard = Guard::nobody_to_call;
  std::string reason;
};

// Who failed, when a phone never rang. After `rerouted`, the same call goes by another carrier.
enum class Fault { passing, rerouted, this_call, whole_carrier };

struct Attempted {
  Attempt attempt;
  Result result = Result::unknown;
  Fault fault = Fault::passing;
  Duration took{};  // From the intent to its result, not counting time when nothing was running.
};

struct SecondLook {
  std::string intent;
  std::string person;
  Agreement result = Agreement::unanswered;
};

}  // namespace event

using Event =
    std::variant<event::TimerFired, event::Dialled, event::Blocked, event::Attempted, event::SecondLook>;

// What a playbook wants done. The engine does all of it in the event's transaction.
struct Decision {
  Next next;
  std::string status;
  std::vector<Entry> records;
  std::vector<Notice> notices;
  std::vector<std::string> outdated_notices;  // Their kinds.
};

// The call that a case wants now.
struct CallPlan {
  int step = 0;
  std::optional<Person> person;  // Nothing when there is nobody to call; `why_nobody` then says why.
  std::string why_nobody;
  std::vector<std::string> carriers;  // In order of preference.
  Terms terms;
  // How many cases with this same plan one call may cover.
  std::size_t most_cases = 1;
};

struct CallWords {
  Script script;
  // For a call about several cases: the words by which it names each.
  std::vector<std::string> mentions;
  // In place of the plan's, when they depend on the moment.
  std::optional<Terms> terms;
};

// The guards that differ between jobs.
struct CallPolicy {
  // Hours of the recipient's day, from midnight.
  struct Window {
    Duration opens;
    Duration closes;
    std::function<bool(cctz::civil_day)> is_shut_on;  // May be null.
  };

  bool urgent = false;  // Goes first, and may spend the whole budget.
  std::optional<Window> window;
  std::optional<int> calls_a_week;
  Instant not_before;
};

// One kind of work. The engine calls it inside a transaction.
class Job {
 public:
  virtual ~Job() = default;

  virtual std::string name() const = 0;
  virtual CallPolicy policy() const = 0;
  // For a job whose cases differ.
  virtual CallPolicy policy_for(const Case& /*work*/) const { return policy(); }

  // Those whom it rings, as they are now.
  virtual std::optional<Person> person(const std::string& id) const = 0;
  virtual std::optional<Person> holder_of(const PhoneNumber& number) const = 0;

  // Runs the playbook, which updates `work.state`.
  virtual Decision decide(Case& work, const Event& event, Instant now) = 0;

  // Asked at the moment of dialling, so that it names whoever is right by then.
  virtual CallPlan plan_call(const Case& work, Instant now) = 0;
  virtual CallWords write_call(const std::vector<Case>& covered, const Person& person) = 0;

  virtual bool needs_calls(const Case& work) const = 0;
};

}  // namespace readback
