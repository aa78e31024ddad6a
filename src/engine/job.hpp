#pragma once

#include <array>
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
  enum class Wait { turn, timer, call, person, nothing };

  static Next turn_to_dial(Instant since) { return {Wait::turn, since}; }
  static Next timer(Instant at) { return {Wait::timer, at}; }
  static Next call() { return {Wait::call}; }
  static Next named(std::string person) { return {Wait::person, std::nullopt, std::move(person)}; }
  static Next closed() { return {Wait::nothing}; }

  // Nothing will happen until somebody acts, or a late result comes.
  bool at_rest() const { return wait == Wait::person || wait == Wait::nothing; }

  Wait wait = Wait::nothing;
  std::optional<Instant> due;
  std::optional<std::string> person;
};
constexpr auto names_of(Next::Wait /*tag*/) {
  return std::array{"turn", "timer", "call", "person", "nothing"};
}

// One piece of work. `state` is its job's own.
struct Case {
  std::string id;
  std::string job;
  Instant created_at;
  Next next;
  int dials = 0;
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
};

struct Blocked {
  Guard guard = Guard::nobody_to_call;
  std::string reason;
};

// Who failed, when a phone never rang.
enum class Fault { passing, this_call, whole_carrier };

struct Attempted {
  Attempt attempt;
  Result result = Result::unknown;
  Fault fault = Fault::passing;
  Duration took{};  // From the intent to its result, not counting time when nothing was running.
};

}  // namespace event

using Event = std::variant<event::TimerFired, event::Dialled, event::Blocked, event::Attempted>;

// What a playbook wants done. The engine does all of it in the event's transaction.
struct Decision {
  Next next;
  std::vector<Entry> records;
  std::vector<Notice> notices;
};

// The call that a case wants now.
struct CallPlan {
  int step = 0;
  const Person* person = nullptr;  // Null when there is nobody to call; `why_nobody` then says why.
  std::string why_nobody;
  std::string carrier;
  Script script;
  Terms terms;
};

// The guards that differ between jobs.
struct CallPolicy {
  // Hours of the recipient's day, from midnight.
  struct Window {
    Duration opens;
    Duration closes;
  };

  bool urgent = false;  // Goes first, and may spend the whole budget.
  std::optional<Window> window;
  std::optional<int> calls_a_week;
};

// One kind of work. The engine calls it inside a transaction.
class Job {
 public:
  virtual ~Job() = default;

  virtual std::string name() const = 0;
  virtual CallPolicy policy() const = 0;

  // Runs the playbook, which updates `work.state`.
  virtual Decision decide(Case& work, const Event& event, Instant now) = 0;

  // Asked at the moment of dialling, so that it names whoever is right by then.
  virtual CallPlan plan_call(const Case& work, Instant now) = 0;

  virtual bool needs_calls(const Case& work) const = 0;
};

}  // namespace readback
