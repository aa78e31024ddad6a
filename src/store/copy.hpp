#pragma once

#include "store/database.hpp"

namespace readback {

// Copies every row, as of one moment, in one transaction and in bounded memory. Both are of this release's
// format, of either kind, and `to` is new. Returns how many rows there were.
std::int64_t copy_tables(Database& from, Database& to);

}  // namespace readback
