#include "oncall/heartbeats.hpp"

namespace readback {
namespace {

Alert alert_about(const Heartbeat& heartbeat, AlertStatus status) {
  return make_alert("heartbeat",
                    {{"title", heartbeat.title},
                     {"service", heartbeat.service},
                     {"severity", heartbeat.severity},
                     {"ladder", heartbeat.ladder},
                     {"status", status}},
                    heartbeat.id, {});
}

}  // namespace

Heartbeats::State Heartbeats::state(const std::string& id) const {
  const auto found = database_.structs<State, std::optional<Instant>, bool, Instant>(
      "SELECT last_seen, missed, watched_since FROM heartbeats WHERE id = ?", id);
  return found.empty() ? State{} : found.front();
}

void Heartbeats::save(const std::string& id, const State& state) {
  database_.run(
      "INSERT INTO heartbeats (id, last_seen, missed, watched_since) VALUES (?, ?, ?, ?) "
      "ON CONFLICT (id) DO UPDATE SET "
      "last_seen = excluded.last_seen, missed = excluded.missed, watched_since = excluded.watched_since",
      id, state.last_seen, state.missed, state.watched_since);
}

void Heartbeats::restart(Instant now) { database_.run("UPDATE heartbeats SET watched_since = ?", now); }

void Heartbeats::beat(const Heartbeat& heartbeat, Intake& intake, Instant now) {
  if (state(heartbeat.id).missed) intake.take({alert_about(heartbeat, AlertStatus::resolved)});
  save(heartbeat.id, {.last_seen = now, .watched_since = now});
}

void Heartbeats::check(const std::vector<Heartbeat>& heartbeats, Intake& intake, Instant now) {
  for (const Heartbeat& heartbeat : heartbeats) {
    const State known = state(heartbeat.id);
    const bool is_new = known.watched_since == Instant();
    if (!is_new && now < known.watched_since + heartbeat.every) continue;
    // Again at each interval, as any sender repeats an alert that still fires.
    if (!is_new) intake.take({alert_about(heartbeat, AlertStatus::firing)});
    save(heartbeat.id, {known.last_seen, !is_new, now});
  }
}

}  // namespace readback
