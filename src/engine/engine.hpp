#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/courier.hpp"
#include "engine/parts.hpp"
#include "engine/progress.hpp"

namespace readback {

// Places the calls that cases want, follows each to its end, keeps their timers and empties the outbox.
//
// It is single-threaded, and all that it knows is in the database, so it can be killed at any point and
// several can share a database: whoever sends a request holds a short lease on its work.
class Engine {
 public:
  explicit Engine(EngineParts parts);

  // With `std::nullopt`, it rings for every case again.
  void dial_only_for(std::optional<std::set<std::string>> case_ids, std::string family = "") {
    parts_.scope = std::move(case_ids);
    parts_.family = std::move(family);
  }

  // Does `first` and then all that is due as one transaction, and sends the requests that it committed to.
  // Returns when it should run again, unless a request is answered first.
  // If `first` may wait and no reply does, the step is left to another node that is taking one just now.
  Instant step(const std::function<void()>& first = {}, bool first_may_wait = false);

  // After a failure that may have kept a request from being sent, or its reply from reaching us: lets all our
  // leases run out, as after a crash. A reply that still comes in time is taken.
  void forget_requests();

  Courier& courier() { return courier_; }
  const EngineParts& parts() const { return parts_; }

 private:
  struct Reply {
    std::string intent;
    std::int64_t fence = 0;
    Report report;
  };

  void do_what_is_due(Round& round);
  void take_reply(const Reply& reply, Round& round);
  void fire_timers(Round& round);
  void follow_up(Round& round);
  void resend(Intent& intent, Round& round);

  void send(const Intent& intent);

  EngineParts parts_;
  Courier courier_;
  std::vector<Reply> replies_;
  std::set<std::pair<std::string, std::int64_t>> in_flight_;  // Intents, with their fences.
  int failures_ = 0;
};

}  // namespace readback
