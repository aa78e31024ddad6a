#include "people/contacts.hpp"

namespace readback {

std::optional<ContactId> Contacts::find(const PhoneNumber& number) const {
  return database_.value<ContactId>("SELECT id FROM contacts WHERE number = ?", number.reveal());
}

ContactId Contacts::pin(const PhoneNumber& number) {
  if (const auto known = find(number)) return *known;
  const ContactId id = database_.next_id("contacts");
  database_.run("INSERT INTO contacts (id, number) VALUES (?, ?)", id, number.reveal());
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
  database_.run("DELETE FROM opt_outs WHERE contact_id = (SELECT id FROM contacts WHERE number = ?)",
                number.reveal());
}

std::vector<std::string> Contacts::opt_outs(const PhoneNumber& number) const {
  return database_.column<std::string>(
      "SELECT job FROM opt_outs JOIN contacts ON contacts.id = contact_id WHERE number = ? ORDER BY job",
      number.reveal());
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

void Contacts::forget(ContactId contact) {
  database_.run(
      "UPDATE contacts SET number = ? WHERE id = ? AND NOT EXISTS (SELECT 1 FROM opt_outs WHERE contact_id = "
      "id)",
      "erased " + std::to_string(contact), contact);
}

}  // namespace readback
