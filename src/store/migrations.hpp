#pragma once

#include <span>
#include <string_view>

#include "base/embedded.hpp"
#include "store/database.hpp"

namespace readback {

// The files in migrations/, in the order of their numbers.
std::span<const EmbeddedFile> migration_files();

// Applies, in one transaction, the migrations that `database` lacks. Throws BadInput when
// a newer release wrote it.
void migrate(Database& database, std::span<const EmbeddedFile> migrations = migration_files());

}  // namespace readback
