#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/runtime.hpp"
#include "base/terminal.hpp"
#include "net/http_client.hpp"
#include "sandbox/sandbox.hpp"

namespace readback {

// All that a command needs to place calls: a data directory and a runtime, with the real carrier or the
// sandbox's.
class Station {
 public:
  struct Options {
    std::filesystem::path directory;
    std::optional<CalleAccount> live_account;  // Nothing for the sandbox.
    Destinations destinations;
    Budget budget;
    Instant sandbox_start = SystemClock().now();
  };

  Station(Configuration configuration, Options options);

  // Passes time when nothing is in flight: the sandbox jumps, and live mode waits a little.
  void idle_until(Instant time);

  // For a service, whose timers and heartbeats mean real time: from the first call on, the sandbox's clock
  // runs and does not jump, and its calls are quick.
  void tick();

  // Throws BadInput, and changes nothing, when its destinations are half set up.
  void reconfigure(Configuration configuration);

 private:
  Configuration configuration_;
  SystemClock system_clock_;

 public:
  const DataDirectory data;
  const std::unique_ptr<Sandbox> sandbox;
  HttpClient http;
  Office office;
  Runtime runtime;
};

// "SANDBOX. No real phone rings."
std::string mode_banner(Mode mode, const Terminal& terminal);

}  // namespace readback
