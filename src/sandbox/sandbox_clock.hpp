#pragma once

#include <atomic>
#include <string>

#include "base/time.hpp"
#include "store/database.hpp"

namespace readback {

// A clock that stands still until it is moved, and is stored, so that it never goes back between runs.
class SandboxClock final : public Clock {
 public:
  // Starts at `start`, unless it has been further before.
  SandboxClock(const std::string& database_path, Instant start);

  Instant now() const override { return now_; }

  // Only one thread moves it. It goes further when another process has.
  void advance_to(Instant time);

 private:
  Database database_;
  std::atomic<Instant> now_;
};

}  // namespace readback
