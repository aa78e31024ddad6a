#include "support/audit.hpp"

#include "ledger/ledger.hpp"
#include "support/team.hpp"

namespace readback {

void expect_no_raw_number_stored(const std::filesystem::path& directory) {
  std::size_t values = 0;
  for (const auto& file : std::filesystem::directory_iterator(directory)) {
    if (file.path().extension() != ".db") continue;
    Database database(file.path());
    for (const auto& [table, column] : database.rows<std::string, std::string>(
             "SELECT tables.name, columns.name FROM sqlite_master AS tables, pragma_table_info(tables.name) "
             "AS columns "
             "WHERE tables.type = 'table' AND tables.name <> 'contacts'")) {
      for (const std::string& value : database.column<std::string>(
               fmt::format("SELECT CAST({0} AS TEXT) FROM {1} WHERE {0} IS NOT NULL", column, table))) {
        expect_no_raw_number(value, fmt::format("{}.{}", table, column));
        ++values;
      }
    }
  }
  EXPECT_GT(values, 0U);
}

}  // namespace readback
