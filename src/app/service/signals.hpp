#pragma once

#include <atomic>
#include <csignal>

namespace readback {

// Notes SIGTERM, SIGINT and SIGHUP, for a loop that looks often.
struct Signals {
  static void listen() {
    for (const int stop : {SIGTERM, SIGINT}) std::signal(stop, [](int /*number*/) { stop_asked = true; });
    std::signal(SIGHUP, [](int /*number*/) { reload_asked = true; });
  }

  static inline std::atomic<bool> stop_asked = false;
  static inline std::atomic<bool> reload_asked = false;
};

}  // namespace readback
