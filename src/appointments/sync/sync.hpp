#pragma once

#include <optional>
#include <string>

#include "appointments/book/diary.hpp"
#include "appointments/sync/account.hpp"

namespace readback {

struct SyncState {
  std::string identity;
  std::string salt;  // So that two books never name an event alike.
  std::string token;
  Instant read_whole_at;
  std::int64_t pushed = 0;  // The book's revision up to which the calendar has everything.
  std::optional<Instant> synced_at;
  std::optional<std::string> trouble;
};

SyncState load_sync_state(Database& database);

// Takes in the calendar's changes, and then sends the book's. Where both changed one appointment the calendar
// holds, and the inbox says so. It waits for the network, never inside a transaction, and returns what went
// wrong.
std::optional<std::string> sync_calendar(Database& database, const AppointmentSettings& settings,
                                         CalendarAccount& account, const Clock& clock);

}  // namespace readback
