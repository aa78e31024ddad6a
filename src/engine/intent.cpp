#include "engine/intent.hpp"

#include "ledger/entry.hpp"

namespace readback {

// The members that no query needs.
READBACK_JSON_MEMBERS(Intent, person, step, terms, name, request, fence, errand, open_sends, call_id,
                      placed_at, setbacks, first_setback, unknown)

void Intents::save(const Intent& intent) {
  Json state = intent;
  if (!intent.due_at) {
    state.erase("name");
    state.erase("request");
  }
  database_.run(
      "INSERT INTO intents (id, case_id, job, contact_id, carrier, created_at, charged_to, due_at, "
      "lease_owner, "
      "slot_until, state) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
      "charged_to = excluded.charged_to, due_at = excluded.due_at, lease_owner = excluded.lease_owner, "
      "slot_until = excluded.slot_until, state = excluded.state",
      intent.id, intent.case_id, intent.job, intent.contact, intent.carrier, intent.created_at,
      intent.charged_to, intent.due_at, intent.lease_owner, intent.slot_until, to_line(state));
}

Intent Intents::get(const std::string& id) const {
  using std::optional;
  using std::string;
  Intent intent{.id = id};
  string state;
  std::tie(intent.case_id, intent.job, intent.contact, intent.carrier, intent.created_at, intent.charged_to,
           intent.due_at, intent.lease_owner, intent.slot_until, state) =
      database_
          .rows<string, string, ContactId, string, Instant, optional<string>, optional<Instant>,
                optional<string>, optional<Instant>, string>(
              "SELECT case_id, job, contact_id, carrier, created_at, charged_to, due_at, lease_owner, "
              "slot_until, "
              "state FROM intents WHERE id = ?",
              id)
          .at(0);
  Json::parse(state).get_to(intent);
  return intent;
}

std::vector<std::string> Intents::due(Instant now) const {
  return database_.column<std::string>("SELECT id FROM intents WHERE due_at <= ? ORDER BY due_at, created_at",
                                       now);
}

Instant Intents::next_due(Instant now) const {
  return database_.value<Instant>("SELECT MIN(due_at) FROM intents WHERE due_at > ?", now).value_or(never);
}

void Intents::hurry(const std::string& case_id, Instant now) {
  database_.run("UPDATE intents SET due_at = ? WHERE case_id = ? AND due_at > ? AND lease_owner IS NULL", now,
                case_id, now);
}

void Intents::renew_leases(const std::string& owner, Instant ending_before, Instant until) {
  database_.run("UPDATE intents SET due_at = ? WHERE due_at < ? AND lease_owner = ?", until, ending_before,
                owner);
}

bool Intents::on_the_line(const std::string& case_id, Instant now) const {
  return database_.value<int>("SELECT 1 FROM intents WHERE case_id = ? AND slot_until > ?", case_id, now)
      .has_value();
}

}  // namespace readback
