#pragma once

#include <filesystem>

#include "ledger/verifier.hpp"
#include "store/database.hpp"

namespace readback {

// Walks every column of every table but contacts, in each database of a data directory.
void expect_no_raw_number_stored(const std::filesystem::path& directory);

}  // namespace readback
