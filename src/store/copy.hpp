#pragma once

#include "store/database.hpp"

namespace readback {

// Copies every row, as of one moment, in one transaction and in bounded memory. Both are of this release's
// format, of either kind, and `to` is new. Returns how many rows there were.
std::int64_t copy_tables(Database& from, Database& to);

// From now on every change to a SQLite database fails with `reason`, on any connection.
void refuse_changes(Database& database, std::string_view reason);

}  // namespace readback
