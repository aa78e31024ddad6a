#include "people/contacts.hpp"
#include "base/crypto.hpp"

namespace readback {

std::optional<ContactId> Contacts::find(const PhoneNumber& number) const {
  return database_.value<ContactId>("SELECT id FROM contacts WHERE number = ?", number.reveal());
}

ContactId Contacts::pin(const PhoneNumber& number) {
  if (const auto known = find(number)) return *known;
  const ContactId id = database_.next_id("contacts");
  database_.run("INSERT INTO contacts (id, number) VALUES (?, ?)", id, number.reveal());
  if (const std::string hash = hash_of(number.reveal()); !hash.empty()) {
    database_.run(
        "INSERT INTO opt_outs (contact_id, job, created_at) "
        "SELECT ?, job, created_at FROM erased_opt_outs WHERE number_hash = ?",
        id, hash);
    database_.run("DELETE FROM erased_opt_outs WHERE number_hash = ?", hash);
  }
  return id;
}

PhoneNumber Contacts::number(ContactId contact) const {
  return PhoneNumber::restore(
      database_.value<std::string>("SELECT number FROM contacts WHERE id = ?", contact).value());
}

void Contacts::opt_out(ContactId contact, const std::string& job, Instant now) {
  database_.run("INSERT INTO opt_outs (contact_id, job, created_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                contact, job, now);
}

void Contacts::opt_in(const PhoneNumber& number) {
  database_.run("DELETE FROM erased_opt_outs WHERE number_hash = ?", hash_of(number.reveal()));
  database_.run("DELETE FROM opt_outs WHERE contact_id = (SELECT id FROM contacts WHERE number = ?)",
                number.reveal());
}

std::vector<std::string> Contacts::opt_outs(const PhoneNumber& number) const {
  return database_.column<std::string>(
      "SELECT job FROM opt_outs JOIN contacts ON contacts.id = contact_id WHERE number = ? "
      "UNION SELECT job FROM erased_opt_outs WHERE number_hash = ? ORDER BY job",
      number.reveal(), hash_of(number.reveal()));
}

void Contacts::opt_in(ContactId contact, const std::string& job) {
  database_.run("DELETE FROM opt_outs WHERE contact_id = ? AND job = ?", contact, job);
}

bool Contacts::has_opted_out(ContactId contact, const std::string& job) const {
  return database_
      .value<int>("SELECT 1 FROM opt_outs WHERE contact_id = ? AND job IN (?, ?)", contact, job,
                  std::string_view(every_job))
      .has_value();
}

bool Contacts::forget_if_unused(ContactId contact) {
  for (const char* user :
       {"clients WHERE contact_id = ?", "households WHERE contact_id = ?",
        "households WHERE alternate_id = ?", "intents WHERE contact_id = ? AND due_at IS NOT NULL"}) {
    if (database_.value<int>(std::string("SELECT 1 FROM ") + user + " LIMIT 1", contact)) return false;
  }
  if (database_.value<int>("SELECT 1 FROM opt_outs WHERE contact_id = ?", contact)) {
    database_.run(
        "INSERT INTO erased_opt_outs (number_hash, job, created_at) "
        "SELECT ?, job, created_at FROM opt_outs WHERE contact_id = ?",
        hash_for_erasure(number(contact).reveal()), contact);
    database_.run("DELETE FROM opt_outs WHERE contact_id = ?", contact);
  }
  database_.run("UPDATE contacts SET number = ? WHERE id = ?", "erased " + std::to_string(contact), contact);
  return true;
}

std::string Contacts::hash_for_erasure(std::string_view text) {
  database_.run("INSERT INTO erasure_key (only_row, secret) VALUES (1, ?) ON CONFLICT DO NOTHING",
                SystemRandom().id());
  return hash_of(text);
}

std::string Contacts::hash_of(std::string_view text) const {
  const auto key = database_.value<std::string>("SELECT secret FROM erasure_key");
  return key ? hmac_sha256_hex(*key, text) : "";
}

}  // namespace readback
