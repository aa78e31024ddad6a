#pragma once

#include <string_view>
#include <vector>

#include "base/limits.hpp"
#include "formats/table.hpp"

namespace readback {

// Each throws BadInput with the place and the cause, but not the file's name.
Table read_csv(std::string_view bytes);
std::vector<Table> read_xlsx(std::string_view bytes);

// Tidies its cells, and adds it unless it is empty.
void add_row(Table& table, TableRow row);

}  // namespace readback
