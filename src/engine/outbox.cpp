#include "engine/outbox.hpp"

namespace readback {

void Outbox::add(const std::string& kind, const std::string& case_id, const Json& payload, Instant now) {
  database_.run(
      "INSERT INTO outbox (kind, case_id, payload, created_at, due_at, tries) VALUES (?, ?, ?, ?, ?, 0)",
      kind, case_id, to_line(payload), now, now);
}

std::vector<Chore> Outbox::first(const std::string& kind, int most) const {
  std::vector<Chore> chores;
  for (const auto& [id, case_id, payload, created_at, due_at, lease_owner, tries] :
       database_
           .rows<std::int64_t, std::string, std::string, Instant, Instant, std::optional<std::string>, int>(
               "SELECT id, case_id, payload, created_at, due_at, lease_owner, tries FROM outbox "
               "WHERE kind = ? ORDER BY id LIMIT ?",
               kind, most)) {
    chores.push_back({id, kind, case_id, parse_stored_json(payload), created_at, due_at, lease_owner, tries});
  }
  return chores;
}

void Outbox::save(const Chore& chore) {
  database_.run("UPDATE outbox SET due_at = ?, lease_owner = ?, tries = ? WHERE id = ?", chore.due_at,
                chore.lease_owner, chore.tries, chore.id);
}

void Outbox::remove(const Chore& chore) { database_.run("DELETE FROM outbox WHERE id = ?", chore.id); }

void Outbox::remove_all(const std::string& kind, const std::string& case_id, const std::string& intent) {
  database_.run("DELETE FROM outbox WHERE kind = ? AND case_id = ? AND payload LIKE ?", kind, case_id,
                "%" + intent + "%");
}

std::int64_t Outbox::remove_kind(const std::string& kind) {
  return database_.run("DELETE FROM outbox WHERE kind = ?", kind);
}

std::int64_t Outbox::count(Instant now) const {
  return *database_.value<std::int64_t>("SELECT COUNT(*) FROM outbox WHERE created_at <= ?", now);
}

}  // namespace readback
