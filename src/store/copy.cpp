#include "store/copy.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "store/migrations.hpp"

namespace readback {
namespace {

struct Table {
  std::string name;
  std::vector<std::string> columns;
  std::vector<Cell> kinds;
  std::string counter;  // The column that numbers its rows, if one does.
};

// In the order of their making, which is the one in which they refer to each other.
std::vector<Table> tables_of_this_release() {
  Database model(":memory:");
  migrate(model);
  std::vector<Table> tables;
  for (const std::string& name : model.column<std::string>(
           "SELECT name FROM sqlite_master WHERE type = 'table' AND name <> 'migrations' ORDER BY rowid")) {
    Table& table = tables.emplace_back(name);
    for (const auto& [column, type] :
         model.rows<std::string, std::string>("SELECT name, type FROM pragma_table_info(?)", name)) {
      table.columns.push_back(column);
      table.kinds.push_back({.is_text = type == "TEXT"});
      if (type == "INTEGER") table.counter = column;
    }
  }
  return tables;
}

std::int64_t copy_table(const Table& table, Database& from, Database& to) {
  const std::string select = fmt::format("SELECT {} FROM {}{}", fmt::join(table.columns, ", "), table.name,
                                         table.counter.empty() ? "" : " ORDER BY " + table.counter);
  const std::string insert =
      fmt::format("INSERT INTO {} ({}) VALUES ({})", table.name, fmt::join(table.columns, ", "),
                  fmt::join(std::vector<std::string_view>(table.columns.size(), "?"), ", "));
  std::int64_t rows = 0;
  const auto add = [&](std::span<Cell> row) { rows += to.execute(insert, row, {}, {}); };
  // A migration may have given it a first row.
  to.run("DELETE FROM " + table.name);
  if (from.is_postgres()) {
    // Or the whole table would be sent at once.
    from.run_script(fmt::format("DECLARE all_{} CURSOR FOR {}", table.name, select));
    for (std::int64_t before = -1; before < rows;) {
      before = rows;
      from.execute("FETCH 2000 FROM all_" + table.name, {}, table.kinds, add);
    }
  } else {
    from.execute(select, {}, table.kinds, add);
  }
  if (!table.counter.empty()) to.follow_ids(table.name, table.counter);
  return rows;
}

}  // namespace

std::int64_t copy_tables(Database& from, Database& to) {
  const std::vector<Table> tables = tables_of_this_release();
  std::int64_t rows = 0;
  from.read_together([&] {
    to.transaction([&] {
      for (const Table& table : tables) rows += copy_table(table, from, to);
    });
  });
  return rows;
}

void refuse_changes(Database& database, std::string_view reason) {
  for (const Table& table : tables_of_this_release()) {
    for (const char* change : {"INSERT", "UPDATE", "DELETE"})
      database.run_script(
          fmt::format("CREATE TRIGGER IF NOT EXISTS {0}_no_more_{1} BEFORE {1} ON {0} "
                      "BEGIN SELECT RAISE(ABORT, '{2}'); END",
                      table.name, change, reason));
  }
}

}  // namespace readback
