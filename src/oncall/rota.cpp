#include "oncall/rota.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace readback {

std::vector<Shift> Rota::timeline(const Schedule& schedule, Instant from, Instant until) const {
  std::vector<Shift> stored;
  if (database_ != nullptr) {
    stored = database_->structs<Shift, std::string, Instant, Instant, ShiftSource, std::int64_t>(
        "SELECT person_id, starts_at, ends_at, source, id FROM shifts WHERE schedule_id = ? AND ends_at > ? "
        "AND starts_at < ? AND fetched <= ? ORDER BY id",
        schedule.id, from, until, has_calendar(schedule));
  }
  // Somebody who has left the configuration must not hide whoever is on call beneath them.
  std::erase_if(stored, [this](const Shift& shift) { return people_.find(shift.person) == nullptr; });
  return schedule.timeline(from, until, stored);
}

const Person* Rota::holder(const std::string& rung, Instant time) const {
  const auto schedule = settings_.schedules.find(rung);
  return people_.find(schedule == settings_.schedules.end()
                          ? rung
                          : timeline(schedule->second, time, time + 1ms).front().person);
}

std::vector<std::string> Rota::gap_warnings(Instant now) const {
  std::vector<std::string> warnings;
  for (const auto& [id, schedule] : settings_.schedules) {
    const std::vector<Shift> shifts = timeline(schedule, now, now + 24h * 14);
    const auto gap = std::ranges::find(shifts, ShiftSource::gap, &Shift::source);
    if (gap == shifts.end()) continue;
    // Worded alike from one check to the next, so that the inbox holds it once.
    const auto local = [&zone = schedule.zone](Instant time) {
      return cctz::format("%Y-%m-%d %H:%M %Z", time, zone);
    };
    warnings.push_back(fmt::format("Nobody is on call for {} from {}{}.", id,
                                   gap == shifts.begin() ? "now" : local(gap->from),
                                   gap + 1 == shifts.end() ? " on" : " until " + local(gap->until)));
  }
  return warnings;
}

std::int64_t Rota::add(const std::string& schedule, const Shift& shift, bool fetched) {
  const std::int64_t id = database_->value<std::int64_t>("SELECT MAX(id) FROM shifts").value_or(0) + 1;
  database_->run(
      "INSERT INTO shifts (id, schedule_id, person_id, starts_at, ends_at, source, fetched) "
      "VALUES (?, ?, ?, ?, ?, ?, ?)",
      id, schedule, shift.person, shift.from, shift.until, shift.source, fetched);
  return id;
}

bool Rota::remove_override(std::int64_t id) {
  return database_->run("DELETE FROM shifts WHERE id = ? AND source = 'override'", id) > 0;
}

void Rota::replace_imported(const std::string& schedule, const std::vector<Shift>& shifts, bool fetched) {
  database_->run("DELETE FROM shifts WHERE schedule_id = ? AND source = 'calendar'", schedule);
  for (const Shift& shift : shifts) add(schedule, shift, fetched);
}

}  // namespace readback
