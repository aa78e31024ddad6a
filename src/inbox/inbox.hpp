#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "store/database.hpp"

namespace readback {

// Something that needs a person. It names people by id and quotes nobody, so there is nothing in it to erase.
struct Notice {
  std::string kind;
  std::string message;
};

// The kind that is listed before all others.
inline constexpr const char* danger_notice = "danger";

struct InboxItem {
  std::int64_t id = 0;
  std::string case_id;
  std::string kind;
  std::string message;
  Instant created_at;
  std::int64_t rank = 0;  // Falls along the list.
};

class Inbox {
 public:
  explicit Inbox(Database& database) : database_(database) {}

  // Adds nothing, and returns false, when the same notice about the case is still open.
  bool add(const std::string& case_id, const Notice& notice, Instant now);

  // Danger first, and then the newest.
  std::vector<InboxItem> open_items(std::int64_t before_rank = INT64_MAX, int most = INT32_MAX) const;
  std::int64_t count_open() const;

  // Closes a case's open items of a kind, which events have overtaken.
  void withdraw(const std::string& case_id, const std::string& kind, Instant now);

  // The first of a kind about a case, even if it is done.
  std::optional<std::int64_t> find(const std::string& case_id, const std::string& kind) const;
  void remove_all(const std::string& case_id);

  // False when no open item has the id.
  bool mark_done(std::int64_t id, Instant now);

 private:
  Database& database_;
};

}  // namespace readback
