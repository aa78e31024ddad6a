#pragma once

#include <optional>
#include <string>

#include "oncall/intake.hpp"

namespace readback {

// Pages when something that should report in does not. Changes are made inside a transaction.
class Heartbeats {
 public:
  struct State {
    std::optional<Instant> last_seen;
    bool missed = false;
    Instant watched_since;
  };

  explicit Heartbeats(Database& database) : database_(database) {}

  State state(const std::string& id) const;

  // Gives each a whole interval from now: what was sent while we were down did not reach us.
  void restart(Instant now);
  // Resolves its incident, if it has one.
  void beat(const Heartbeat& heartbeat, Intake& intake, Instant now);
  // Pages for those that are overdue.
  void check(const std::vector<Heartbeat>& heartbeats, Intake& intake, Instant now);

 private:
  void save(const std::string& id, const State& state);

  Database& database_;
};

}  // namespace readback
