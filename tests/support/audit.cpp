#include "support/audit.hpp"

#include "language/phrase_file.hpp"
#include "store/database.hpp"
#include "support/team.hpp"

namespace readback {

std::string all_values_in(const std::filesystem::path& directory, bool with_the_carriers) {
  std::vector<std::string> locations{database_in(directory)};
  if (with_the_carriers && std::filesystem::exists(directory / "sandbox.db"))
    locations.push_back(directory / "sandbox.db");
  std::string lines;
  for (const std::string& location : locations) {
    Database database(location);
    const char* all_columns = database.is_postgres()
                                  ? "SELECT relname, attname FROM pg_class JOIN pg_attribute ON attrelid = "
                                    "pg_class.oid WHERE relnamespace = "
                                    "CAST(current_schema() AS regnamespace) AND relkind = 'r' AND attnum > 0"
                                  : "SELECT tables.name, columns.name FROM sqlite_master AS tables, "
                                    "pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'";
    for (const auto& [table, column] : database.rows<std::string, std::string>(all_columns)) {
      for (const std::string& value : database.column<std::string>(
               fmt::format("SELECT CAST({0} AS TEXT) FROM {1} WHERE {0} IS NOT NULL", column, table)))
        lines += fmt::format("{}.{}: {}\n", table, column, replaced(value, "\n", " "));
    }
  }
  return lines;
}

void expect_no_raw_number_stored(const std::filesystem::path& directory) {
  const std::string values = all_values_in(directory, true);
  EXPECT_THAT(values, Not(IsEmpty()));
  for (const std::string_view line : parts_of(values, '\n')) {
    if (!line.starts_with("contacts.") && line.find("555") != std::string_view::npos)
      expect_no_raw_number(std::string(line), "the database");
  }
}

}  // namespace readback
