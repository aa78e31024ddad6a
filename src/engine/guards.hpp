#pragma once

#include <optional>
#include <string>
#include <variant>

#include "carriers/carrier.hpp"
#include "engine/intent.hpp"
#include "engine/job.hpp"

namespace readback {

struct Budget {
  std::optional<int> most_calls;
  bool per_day = false;           // Counts every call of the last 24 hours, and not only this run's.
  int urgent_share_percent = 20;  // Of the budget, what only urgent calls may spend.
};

// Not now, but later.
struct Hold {
  enum class Until { window_opens, line_is_free, person_is_free };
  Until what = Until::line_is_free;
  Instant at_the_latest;
};

struct Clear {};
using Clearance = std::variant<Clear, Hold, event::Blocked>;

// Nothing while the window is open.
std::optional<Instant> window_opening(const CallPolicy::Window& window, const cctz::time_zone& zone,
                                      Instant now);

// Every reason not to dial. They run just before each create, a resend too, in its transaction.
class Guards {
 public:
  using FindPerson = std::function<std::optional<Person>(const Intent&)>;

  Guards(Database& database, const People& people, FindPerson person_of, Budget budget, std::string run_id)
      : database_(database),
        contacts_(database),
        people_(people),
        person_of_(std::move(person_of)),
        budget_(budget),
        run_id_(std::move(run_id)) {}

  // `intent` need not be saved yet. `needed` is whether its case still wants calls.
  Clearance check(const Intent& intent, const CallPolicy& policy, const CarrierLimits& limits, bool needed,
                  Instant now) const;

  // Whether the person may hear from us now, for what follows from a call that was cleared.
  bool may_contact(const Intent& intent, CallPolicy policy, Instant now) const;

  // Nothing when the carrier has a line for a call other than `intent_id`.
  std::optional<Hold> wait_for_line(const std::string& carrier, const CarrierLimits& limits,
                                    const std::string& intent_id, bool urgent, Instant now) const;

 private:
  std::optional<event::Blocked> forbidden(const Intent& intent, const CallPolicy& policy, Instant now) const;
  bool over_budget(const Intent& intent, const CallPolicy& policy, Instant now) const;

  Database& database_;
  Contacts contacts_;
  const People& people_;
  FindPerson person_of_;
  Budget budget_;
  std::string run_id_;
};

}  // namespace readback
