#include "appointments/book/clients.hpp"

#include "base/text.hpp"

namespace readback {

template <typename... Arguments>
std::vector<Client> Clients::select(const char* condition, const Arguments&... arguments) const {
  using std::optional;
  using std::string;
  return database_.structs<Client, ClientId, string, optional<ContactId>, optional<string>, string, bool,
                           bool, optional<std::int64_t>>(
      string("SELECT id, name, contact_id, locale, notes, no_offers, unreachable, waiting_place "
             "FROM clients WHERE ") +
          condition,
      arguments...);
}

std::optional<Client> Clients::find(ClientId id) const { return first_of(select("id = ?", id)); }

void Clients::save(Client& client) {
  if (client.id == 0) client.id = database_.next_id("clients");
  database_.run(
      "INSERT INTO clients (id, name, name_key, contact_id, locale, notes, no_offers, unreachable, "
      "waiting_place) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT (id) DO UPDATE SET name = excluded.name, name_key = excluded.name_key, "
      "contact_id = excluded.contact_id, locale = excluded.locale, notes = excluded.notes, "
      "no_offers = excluded.no_offers, unreachable = excluded.unreachable, "
      "waiting_place = excluded.waiting_place",
      client.id, client.name, search_key(client.name), client.contact, client.locale, client.notes,
      client.no_offers, client.unreachable, client.waiting_place);
}

// A key has no "%" or "_" in it.
std::vector<Client> Clients::matching(const std::string& key, std::int64_t skip, int most) const {
  return select("name_key > '' AND name_key LIKE ? ORDER BY name_key, id LIMIT ? OFFSET ?", "%" + key + "%",
                most, skip);
}

std::int64_t Clients::count_matching(const std::string& key) const {
  return *database_.value<std::int64_t>(
      "SELECT COUNT(*) FROM clients WHERE name_key > '' AND name_key LIKE ?", "%" + key + "%");
}

std::vector<Client> Clients::named(const std::string& name) const {
  return select("name_key = ? AND name <> '' ORDER BY id", search_key(name));
}

std::vector<Client> Clients::on_number(ContactId contact) const {
  return select("contact_id = ? ORDER BY id", contact);
}

std::vector<Client> Clients::waiting(std::int64_t skip, int most) const {
  return select("waiting_place IS NOT NULL ORDER BY waiting_place LIMIT ? OFFSET ?", most, skip);
}

std::int64_t Clients::count_waiting() const {
  return *database_.value<std::int64_t>("SELECT COUNT(*) FROM clients WHERE waiting_place IS NOT NULL");
}

void Clients::put_on_waiting_list(ClientId id, std::optional<std::int64_t> position) {
  database_.run("UPDATE clients SET waiting_place = NULL WHERE id = ?", id);
  const std::vector<Client> displaced = position ? waiting(*position - 1, 1) : std::vector<Client>();
  std::int64_t place = 0;
  if (displaced.empty()) {
    place = database_
                .value<std::int64_t>("SELECT MAX(waiting_place) FROM clients WHERE waiting_place IS NOT NULL")
                .value_or(0) +
            1;
  } else {
    place = *displaced.front().waiting_place;
    database_.run("UPDATE clients SET waiting_place = waiting_place + 1 WHERE waiting_place >= ?", place);
  }
  database_.run("UPDATE clients SET waiting_place = ? WHERE id = ?", place, id);
}

}  // namespace readback
