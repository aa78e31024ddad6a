#pragma once

#include <filesystem>
#include <string>

namespace readback {

// Every value of every table, of a data directory, as lines of "table.column: value".
std::string all_values_in(const std::filesystem::path& directory, bool with_the_carriers = false);

// But for the contacts table.
void expect_no_raw_number_stored(const std::filesystem::path& directory);

}  // namespace readback
