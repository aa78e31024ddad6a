#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "store/database.hpp"

namespace readback {

// Work for the network, other than a call, that must outlive a crash. Its payload holds nothing personal.
struct Chore {
  std::int64_t id = 0;
  std::string kind;
  std::string case_id;
  Json payload;
  Instant created_at;
  Instant due_at;
  std::optional<std::string> lease_owner;
  int tries = 0;  // Counting the one under way.
};

// The outbox table.
class Outbox {
 public:
  explicit Outbox(Database& database) : database_(database) {}

  // In the transaction of the change that calls for it.
  void add(const std::string& kind, const std::string& case_id, const Json& payload, Instant now);

  // The oldest of its kind.
  std::vector<Chore> first(const std::string& kind, int most) const;
  void save(const Chore& chore);
  void remove(const Chore& chore);
  // With an `intent`, only those that name it.
  void remove_all(const std::string& kind, const std::string& case_id, const std::string& intent = "");
  std::int64_t remove_kind(const std::string& kind);
  // Not those that are set for later.
  std::int64_t count(Instant now) const;

 private:
  Database& database_;
};

}  // namespace readback
