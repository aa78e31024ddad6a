#include "oncall/alert_store.hpp"

namespace readback {

void AlertStore::add(const Alert& alert, const std::string& case_id, Instant now) {
  database_.run(
      "INSERT INTO alerts (alert_key, group_key, firing, case_id, received_at, resolved_at, alert) "
      "VALUES (?, ?, ?, ?, ?, ?, ?)",
      alert.key, alert.group, alert.firing, case_id, now,
      alert.resolved() ? std::optional(now) : std::nullopt, to_line(alert.text));
}

void AlertStore::resolve(std::int64_t firing_id, Instant now) {
  database_.run("UPDATE alerts SET resolved_at = ? WHERE id = ?", now, firing_id);
}

void AlertStore::resolve_all_of(const std::string& case_id, Instant now) {
  database_.run("UPDATE alerts SET resolved_at = ? WHERE case_id = ? AND resolved_at IS NULL", now, case_id);
}

void AlertStore::name_firing(std::int64_t firing_id, const std::string& firing) {
  database_.run("UPDATE alerts SET firing = ? WHERE id = ?", firing, firing_id);
}

std::vector<Firing> AlertStore::firings_of(const Alert& alert) const {
  return database_.structs<Firing, std::int64_t, std::string, std::string, std::optional<Instant>>(
      "SELECT id, firing, case_id, resolved_at FROM alerts WHERE alert_key = ? ORDER BY id DESC LIMIT 100",
      alert.key);
}

std::optional<std::string> AlertStore::firing_incident_of_group(const std::string& group) const {
  return database_.value<std::string>(
      "SELECT case_id FROM alerts WHERE group_key = ? AND resolved_at IS NULL ORDER BY id DESC LIMIT 1",
      group);
}

std::optional<Instant> AlertStore::oldest_firing(const std::string& case_id) const {
  return database_.value<Instant>(
      "SELECT received_at FROM alerts WHERE case_id = ? AND resolved_at IS NULL ORDER BY id LIMIT 1",
      case_id);
}

std::size_t AlertStore::count_firing(const std::string& case_id) const {
  return *database_.value<std::size_t>(
      "SELECT COUNT(*) FROM alerts WHERE case_id = ? AND resolved_at IS NULL", case_id);
}

AlertText AlertStore::leading(const std::string& case_id) const {
  const auto text = database_.value<std::string>(
      "SELECT alert FROM alerts WHERE case_id = ? ORDER BY resolved_at IS NOT NULL, id LIMIT 1", case_id);
  return parse_stored_json(text.value()).get<AlertText>();
}

std::vector<StoredAlert> AlertStore::all_of(const std::string& case_id) const {
  std::vector<StoredAlert> alerts;
  for (const auto& [text, received_at, resolved_at] :
       database_.rows<std::string, Instant, std::optional<Instant>>(
           "SELECT alert, received_at, resolved_at FROM alerts WHERE case_id = ? ORDER BY id", case_id)) {
    alerts.push_back({parse_stored_json(text).get<AlertText>(), received_at, resolved_at});
  }
  return alerts;
}

}  // namespace readback
