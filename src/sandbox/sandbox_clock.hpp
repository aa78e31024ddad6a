#pragma once

#include <atomic>
#include <string>

#include "base/time.hpp"
#include "store/database.hpp"

namespace readback {

// A clock that stands still until it is moved, and is stored, so that it never goes back between runs. Only
// one thread moves it.
class SandboxClock final : public Clock {
 public:
  // Starts at `start`, unless it has been further before.
  SandboxClock(const std::string& database_path, Instant start);

  Instant now() const override;

  // It goes further when another process has.
  void advance_to(Instant time);

  // Has it run with the real clock from now on, and never behind that. Call it again every second or so.
  void run();

 private:
  // Returns the furthest that any process has stored before.
  Instant store(Instant time);

  Database database_;
  std::atomic<Instant> standing_at_;
  std::atomic<Duration> ahead_ = -1ms;  // Of the real clock. Negative while it stands.
  Instant stored_until_;
};

}  // namespace readback
