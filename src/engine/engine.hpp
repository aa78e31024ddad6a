#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "carriers/carrier.hpp"
#include "engine/casework.hpp"
#include "engine/guards.hpp"
#include "engine/progress.hpp"
#include "judge/judge.hpp"

namespace readback {

// Places the calls that cases want, follows each to its end, and keeps their timers.
//
// It is single-threaded, and all that it knows is in the database, so it can be killed at any point and
// several can share a database: whoever sends a request holds a short lease on its intent.
class Engine {
 public:
  struct Parts {
    Database& database;
    Casework& casework;
    const Clock& clock;
    const People& people;
    const Judge& judge;
    std::map<std::string, Carrier*> carriers;
  };

  // `run_id` must be this engine's alone.
  Engine(Parts parts, Budget budget, const std::string& run_id);

  // From now on, rings for these cases only. It still reads the results of other cases' calls.
  void dial_only_for(std::set<std::string> case_ids) { scope_ = std::move(case_ids); }

  // Does all that is due as one transaction, and then sends the requests that it committed to. Returns when
  // it should run again, unless a carrier answers first.
  Instant step();

 private:
  struct Reply {
    std::string intent;
    std::int64_t fence = 0;
    Report report;
  };

  // One step's progress.
  struct Round {
    Instant now;
    Instant again = never;
    std::vector<Intent> to_send;
  };

  void take_reply(const Reply& reply, Round& round);
  void fire_timers(Round& round);
  void follow_up(Round& round);
  void resend(Intent& intent, Round& round);
  void start_calls(Round& round);
  void start_call(Case& work, Round& round);
  bool any_line_is_free(Round& round) const;

  void block(Case& work, int step, const event::Blocked& blocked);
  void lease(Intent& intent, Round& round);
  void conclude(Case& work, const Intent& intent, std::optional<Conclusion> conclusion, Round& round);
  void send(const Intent& intent);

  bool may_dial_for(const std::string& case_id) const { return !scope_ || scope_->contains(case_id); }
  const CarrierLimits& limits_of(const Intent& intent) const {
    return parts_.carriers.at(intent.carrier)->limits();
  }
  Case case_of(const std::string& id) const { return parts_.casework.cases.find(id).value(); }

  Parts parts_;
  std::string run_id_;
  Guards guards_;
  Contacts contacts_;
  std::optional<std::set<std::string>> scope_;
  std::vector<Reply> replies_;
};

}  // namespace readback
