#pragma once

#include <optional>
#include <string>
#include <vector>

#include "people/contacts.hpp"

namespace readback {

using ClientId = std::int64_t;

struct Client {
  bool is_erased() const { return name.empty(); }

  ClientId id = 0;
  std::string name;
  std::optional<ContactId> contact;   // A family may share one.
  std::optional<std::string> locale;  // Nothing for the practice's.
  std::string notes;
  bool no_offers = false;
  bool unreachable = false;
  std::optional<std::int64_t> waiting_place;
};

// The clients table, and the waiting list in it. Erased clients are in no list.
class Clients {
 public:
  explicit Clients(Database& database) : database_(database) {}

  std::optional<Client> find(ClientId id) const;
  Client get(ClientId id) const { return find(id).value(); }
  // Gives a new one its id.
  void save(Client& client);

  // By name, those whose name has `key` in it.
  std::vector<Client> matching(const std::string& key, std::int64_t skip, int most) const;
  std::int64_t count_matching(const std::string& key) const;
  // Whatever its case, accents and punctuation.
  std::vector<Client> named(const std::string& name) const;
  std::vector<Client> on_number(ContactId contact) const;

  std::vector<Client> waiting(std::int64_t skip, int most) const;
  std::int64_t count_waiting() const;
  // `position` counts from 1. Nothing puts them last.
  void put_on_waiting_list(ClientId id, std::optional<std::int64_t> position);

 private:
  template <typename... Arguments>
  std::vector<Client> select(const char* condition, const Arguments&... arguments) const;

  Database& database_;
};

}  // namespace readback
