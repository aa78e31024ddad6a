#include "sandbox/sandbox_clock.hpp"

#include <algorithm>

namespace readback {

SandboxClock::SandboxClock(const std::string& database_path, Instant start) : database_(database_path) {
  database_.transaction([&] {
    database_.run("CREATE TABLE IF NOT EXISTS clock (only_row BIGINT PRIMARY KEY, now BIGINT NOT NULL)");
    advance_to(start);
  });
}

Instant SandboxClock::now() const {
  const Duration ahead = ahead_;
  return ahead < 0ms ? standing_at_.load() : SystemClock().now() + ahead;
}

Instant SandboxClock::store(Instant time) {
  Instant before;
  database_.transaction([&] {
    before = database_.value<Instant>("SELECT now FROM clock").value_or(time);
    database_.run(
        "INSERT INTO clock (only_row, now) VALUES (1, ?) "
        "ON CONFLICT (only_row) DO UPDATE SET now = excluded.now",
        std::max(time, before));
  });
  return before;
}

void SandboxClock::advance_to(Instant time) { standing_at_ = std::max(time, store(time)); }

void SandboxClock::run() {
  if (ahead_.load() < 0ms) ahead_ = std::max<Duration>(standing_at_.load() - SystemClock().now(), 0ms);
  if (now() < stored_until_ - 200ms) return;
  // Stored a little ahead, so that a crash cannot turn it back.
  const Instant ours = std::exchange(stored_until_, now() + 1s);
  const Instant furthest = store(stored_until_);
  if (furthest > std::max(ours, now())) ahead_ = furthest - SystemClock().now();
}

}  // namespace readback
