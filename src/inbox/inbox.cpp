#include "inbox/inbox.hpp"

namespace readback {

bool Inbox::add(const std::string& case_id, const Notice& notice, Instant now) {
  if (database_.value<std::int64_t>(
          "SELECT id FROM inbox WHERE case_id = ? AND message = ? AND done_at IS NULL", case_id,
          notice.message)) {
    return false;
  }
  database_.run("INSERT INTO inbox (case_id, kind, message, created_at) VALUES (?, ?, ?, ?)", case_id,
                notice.kind, notice.message, now);
  return true;
}

std::vector<InboxItem> Inbox::open_items(std::int64_t before_rank, int most) const {
  constexpr std::int64_t above_any_id = std::int64_t{1} << 48U;
  const auto read = [&](const std::string& kinds, std::int64_t lift, std::int64_t count) {
    return database_
        .structs<InboxItem, std::int64_t, std::string, std::string, std::string, Instant, std::int64_t>(
            "SELECT id, case_id, kind, message, created_at, id + ? FROM inbox WHERE done_at IS NULL AND " +
                kinds + " AND id < ? ORDER BY id DESC LIMIT ?",
            lift, before_rank - lift, count);
  };
  std::vector<InboxItem> items = read("kind = 'danger'", above_any_id, most);
  for (InboxItem& item : read("kind <> 'danger'", 0, most - std::ssize(items)))
    items.push_back(std::move(item));
  return items;
}

bool Inbox::mark_done(std::int64_t id, Instant now) {
  return database_.run("UPDATE inbox SET done_at = ? WHERE id = ? AND done_at IS NULL", now, id) > 0;
}

std::int64_t Inbox::count_open() const {
  return *database_.value<std::int64_t>("SELECT COUNT(*) FROM inbox WHERE done_at IS NULL");
}

void Inbox::withdraw(const std::string& case_id, const std::string& kind, Instant now) {
  database_.run("UPDATE inbox SET done_at = ? WHERE case_id = ? AND kind = ? AND done_at IS NULL", now,
                case_id, kind);
}

std::optional<std::int64_t> Inbox::find(const std::string& case_id, const std::string& kind) const {
  return database_.value<std::int64_t>("SELECT MIN(id) FROM inbox WHERE case_id = ? AND kind = ?", case_id,
                                       kind);
}

void Inbox::remove_all(const std::string& case_id) {
  database_.run("DELETE FROM inbox WHERE case_id = ?", case_id);
}

}  // namespace readback
