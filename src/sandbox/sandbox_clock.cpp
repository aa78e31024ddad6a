#include "sandbox/sandbox_clock.hpp"

#include <algorithm>

namespace readback {

SandboxClock::SandboxClock(const std::string& database_path, Instant start) : database_(database_path) {
  database_.transaction([&] {
    database_.run("CREATE TABLE IF NOT EXISTS clock (only_row BIGINT PRIMARY KEY, now BIGINT NOT NULL)");
    advance_to(start);
  });
}

void SandboxClock::advance_to(Instant time) {
  database_.transaction([&] {
    time = std::max(time, database_.value<Instant>("SELECT now FROM clock").value_or(time));
    database_.run(
        "INSERT INTO clock (only_row, now) VALUES (1, ?) ON CONFLICT (only_row) DO UPDATE SET now = "
        "excluded.now",
        time);
  });
  now_ = time;
}

}  // namespace readback
