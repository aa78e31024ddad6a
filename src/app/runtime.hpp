#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/office.hpp"
#include "engine/engine.hpp"
#include "switchboard/switchboard.hpp"

namespace readback {

// An office with an engine and carriers.
class Runtime {
 public:
  Runtime(Office& office, Transport& transport, const CarrierAccounts& accounts, Budget budget);

  Engine& engine() { return engine_; }
  // Again, after the office's destinations have changed.
  void connect_destinations();

  struct Hooks {
    // Passes time when nothing is in flight, until the moment given at the latest.
    std::function<void(Instant)> idle;
    // Before each step. Returns when it must run again.
    std::function<Instant()> attend;
    // After each step, with the incidents being paged.
    std::function<void(const std::vector<std::string>&)> stepped;
  };

  // Takes the alerts and walks their incidents' ladders until each is at rest. Returns the incidents' ids.
  std::vector<std::string> page(std::vector<Alert> alerts, const Hooks& hooks);

 private:
  bool at_rest(const std::string& incident) const;

  Office& office_;
  Transport& transport_;
  CarrierSet carriers_;
  Engine engine_;

 public:
  const std::unique_ptr<Switchboard> switchboard;  // Null without Twilio.
};

}  // namespace readback
