#include "engine/intent.hpp"

#include "ledger/entry.hpp"

namespace readback {

READBACK_JSON_MEMBERS(Cover, case_id, step, mention)
// The members that no query needs.
READBACK_JSON_MEMBERS(Intent, covers, person, terms, rang_back, has_fallback, name, request, fence, errand,
                      open_sends, call_id, call_id_guessed, placed_at, setbacks, first_setback, unknown)

void Intents::add(const Intent& intent) {
  save(intent);
  for (const Cover& cover : intent.covers) {
    database_.run("INSERT INTO intent_cases (case_id, intent_id) VALUES (?, ?)", cover.case_id, intent.id);
  }
}

void Intents::save(const Intent& intent) {
  Json state = intent;
  if (!intent.due_at) {
    state.erase("name");
    state.erase("request");
    for (Json& cover : state["covers"]) cover.erase("mention");
  }
  database_.run(
      "INSERT INTO intents (id, job, contact_id, carrier, account, created_at, sent_at, charged_to, due_at, "
      "lease_owner, slot_until, state) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT (id) DO UPDATE SET sent_at = excluded.sent_at, charged_to = excluded.charged_to, "
      "due_at = excluded.due_at, lease_owner = excluded.lease_owner, slot_until = excluded.slot_until, "
      "state = excluded.state",
      intent.id, intent.job, intent.contact, intent.carrier, intent.account, intent.created_at,
      intent.sent_at, intent.charged_to, intent.due_at, intent.lease_owner, intent.slot_until,
      to_line(state));
}

std::optional<Intent> Intents::find(const std::string& id) const {
  using std::optional;
  using std::string;
  auto found = database_.rows<string, ContactId, string, string, Instant, optional<Instant>, optional<string>,
                              optional<Instant>, optional<string>, optional<Instant>, string>(
      "SELECT job, contact_id, carrier, account, created_at, sent_at, charged_to, due_at, lease_owner, "
      "slot_until, state FROM intents WHERE id = ?",
      id);
  if (found.empty()) return std::nullopt;
  Intent intent{.id = id};
  string state;
  std::tie(intent.job, intent.contact, intent.carrier, intent.account, intent.created_at, intent.sent_at,
           intent.charged_to, intent.due_at, intent.lease_owner, intent.slot_until, state) =
      std::move(found.front());
  parse_stored_json(state).get_to(intent);
  return intent;
}

std::vector<Intent> Intents::latest_to(ContactId contact, Instant since, int most) const {
  std::vector<Intent> intents;
  for (const std::string& id :
       database_.column<std::string>("SELECT id FROM intents WHERE contact_id = ? AND created_at >= ? "
                                     "ORDER BY created_at DESC LIMIT ?",
                                     contact, since, most)) {
    intents.push_back(get(id));
  }
  return intents;
}

std::optional<std::string> Intents::on_a_line_of(const std::string& carrier, Instant now) const {
  return database_.value<std::string>("SELECT id FROM intents WHERE slot_until > ? AND carrier = ?", now,
                                      carrier);
}

std::vector<std::string> Intents::due(Instant now) const {
  return database_.column<std::string>(
      "SELECT id FROM intents WHERE due_at <= ? ORDER BY due_at, created_at, id", now);
}

Instant Intents::next_due(Instant now) const {
  return database_.value<Instant>("SELECT MIN(due_at) FROM intents WHERE due_at > ?", now).value_or(never);
}

std::vector<std::string> Intents::of_case(const std::string& case_id) const {
  return database_.column<std::string>("SELECT intent_id FROM intent_cases WHERE case_id = ?", case_id);
}

void Intents::hurry(const std::string& case_id, Instant now) {
  for (const std::string& id : of_case(case_id)) hurry_intent(id, now);
}

void Intents::hurry_reads(const std::string& case_id, Instant now) {
  for (const std::string& id : of_case(case_id)) {
    if (get(id).errand == Errand::poll) hurry_intent(id, now);
  }
}

std::vector<std::string> Intents::abandon(const std::string& case_id) {
  std::vector<std::string> ids = of_case(case_id);
  for (const std::string& id : ids) {
    Intent intent = get(id);
    intent.due_at.reset();
    save(intent);
  }
  return ids;
}

void Intents::hurry_intent(const std::string& id, Instant now) {
  database_.run(
      "UPDATE intents SET due_at = CASE WHEN lease_owner IS NULL THEN ? ELSE due_at END, "
      "hurried = CASE WHEN lease_owner IS NULL THEN 0 ELSE 1 END "
      "WHERE id = ? AND due_at IS NOT NULL",
      now, id);
}

void Intents::hurry_if_asked(const std::string& id, Instant now) {
  database_.run(
      "UPDATE intents SET due_at = ?, hurried = 0 WHERE id = ? AND hurried = 1 AND due_at IS NOT NULL", now,
      id);
}

void Intents::renew_leases(const std::string& owner, Instant ending_before, Instant until) {
  database_.run("UPDATE intents SET due_at = ? WHERE due_at < ? AND lease_owner = ?", until, ending_before,
                owner);
}

bool Intents::on_the_line(const std::string& case_id, Instant now) const {
  return database_
      .value<int>(
          "SELECT 1 FROM intent_cases JOIN intents ON id = intent_id WHERE case_id = ? AND slot_until > ?",
          case_id, now)
      .has_value();
}

std::int64_t Intents::count_charged_since(Instant since) const {
  return *database_.value<std::int64_t>(
      "SELECT COUNT(*) FROM intents WHERE created_at > ? AND charged_to IS NOT NULL", since);
}

int Intents::count_week_of_calls(ContactId contact, const std::string& job, const std::string& except,
                                 Instant now) const {
  return *database_.value<int>(
      "SELECT COUNT(*) FROM intents WHERE contact_id = ? AND created_at > ? AND job = ? "
      "AND charged_to IS NOT NULL AND id <> ?",
      contact, now - 24h * 7, job, except);
}

std::vector<ContactId> Intents::numbers_rung_for(const std::string& person) const {
  std::vector<ContactId> contacts;
  for (const auto& [id, contact] : database_.rows<std::string, ContactId>(
           "SELECT id, contact_id FROM intents WHERE id LIKE ?", "%-" + person + "-d%")) {
    if (std::ranges::count(contacts, contact) == 0 && get(id).person == person) contacts.push_back(contact);
  }
  return contacts;
}

}  // namespace readback
