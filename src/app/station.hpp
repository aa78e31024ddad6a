#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/door.hpp"
#include "app/runtime.hpp"
#include "base/terminal.hpp"
#include "net/http_client.hpp"
#include "sandbox/sandbox.hpp"
#include "sandbox/short_cut.hpp"

namespace readback {

// All that a command needs to place calls: a data directory and a runtime, with the real carrier or the
// sandbox's.
class Station {
 public:
  struct Options {
    std::filesystem::path directory;
    std::optional<CarrierAccounts> live_accounts;  // Nothing for the sandbox.
    Destinations destinations;
    Budget budget;
    std::optional<ListenAddress> listen;  // For a live command that must take Twilio's webhooks itself.
    Instant sandbox_start = SystemClock().now();
    bool in_bulk = false;  // The sandbox is to place very many calls.
  };

  Station(Configuration configuration, Options options);

  // Takes the alerts, and walks their ladders until each is at rest. Returns the incidents' ids.
  std::vector<std::string> page(std::vector<Alert> alerts,
                                std::function<void(const std::vector<std::string>&)> stepped = {});

  // Answers the webhooks at its own door, and has the sandbox send those that are due. Returns when the next
  // is.
  Instant attend();

  // Passes time when nothing is in flight: the sandbox jumps, and live mode waits a little.
  void idle_until(Instant time);

  // For a service, whose timers and heartbeats mean real time: from the first call on, the sandbox's clock
  // runs and does not jump, and its calls are quick.
  void tick();

  // Throws BadInput, and changes nothing, when its destinations are half set up or it needs a restart.
  void reconfigure(Configuration configuration);

 private:
  Configuration configuration_;

  SystemClock system_clock_;

 public:
  const DataDirectory data;
  const std::unique_ptr<Sandbox> sandbox;
  const CarrierAccounts accounts;
  HttpClient http;
  const std::unique_ptr<ShortCut> short_cut;
  Transport& transport;  // One of those two.
  Office office;
  Runtime runtime;

 private:
  std::optional<Door> door_;
};

// "SANDBOX. No real phone rings."
std::string mode_banner(Mode mode, const Terminal& terminal);

}  // namespace readback
