#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "store/cell.hpp"

namespace readback {

class Backend;

bool is_postgres_url(std::string_view location);

// A SQLite file or a PostgreSQL database, durable at every commit, which other processes may share. One
// thread at a time uses it. A connection that is lost fails what was under way, and is made again for what
// comes next.
//
// Each `?` in a statement takes the next argument. Statements are prepared once, so `sql` must be one of a
// fixed set. Failures throw std::runtime_error, whose message never holds an argument.
class Database {
 public:
  // A path or a URL.
  explicit Database(const std::string& location);
  ~Database();

  // For a message. It holds no password.
  std::string name() const;
  bool is_postgres() const { return is_postgres_; }

  // Returns how many rows changed.
  template <typename... Arguments>
  std::int64_t run(std::string_view sql, const Arguments&... arguments) {
    std::array<Cell, sizeof...(Arguments)> cells{to_cell(arguments)...};
    return execute(sql, cells, {}, {});
  }

  template <typename... Columns, typename... Arguments>
  std::vector<std::tuple<Columns...>> rows(std::string_view sql, const Arguments&... arguments) {
    std::array<Cell, sizeof...(Arguments)> cells{to_cell(arguments)...};
    const std::array<Cell, sizeof...(Columns)> kinds{to_cell(Columns{})...};
    std::vector<std::tuple<Columns...>> found;
    execute(sql, cells, kinds, [&](std::span<Cell> row) {
      std::size_t index = 0;
      std::apply([&](Columns&... columns) { (from_cell(row[index++], columns), ...); }, found.emplace_back());
    });
    return found;
  }

  // Each row as a `Struct` made from its columns in order.
  template <typename Struct, typename... Columns, typename... Arguments>
  std::vector<Struct> structs(std::string_view sql, const Arguments&... arguments) {
    std::vector<Struct> made;
    for (auto& row : rows<Columns...>(sql, arguments...)) {
      made.push_back(std::apply([](Columns&... cells) { return Struct{std::move(cells)...}; }, row));
    }
    return made;
  }

  template <typename Column, typename... Arguments>
  std::vector<Column> column(std::string_view sql, const Arguments&... arguments) {
    return structs<Column, Column>(sql, arguments...);
  }

  // The first column of the first row. Nothing when there is no row, or it is NULL.
  template <typename Column, typename... Arguments>
  std::optional<Column> value(std::string_view sql, const Arguments&... arguments) {
    auto found = rows<std::optional<Column>>(sql, arguments...);
    return found.empty() ? std::nullopt : std::move(std::get<0>(found.front()));
  }

  // For a new row of `table`, inside the transaction that adds it.
  std::int64_t next_id(const std::string& table) {
    return value<std::int64_t>("SELECT MAX(id) FROM " + table).value_or(0) + 1;
  }

  // Several statements without arguments.
  void run_script(const std::string& sql);

  // Runs `work` as one transaction, while no other connection writes: all of it is on the disk when this
  // returns. When this throws none of it is or, if a connection was lost at the very end, perhaps all. Inside
  // another transaction it becomes part of that one.
  void transaction(const std::function<void()>& work);
  // The same, but false at once while another node writes.
  bool transaction_if_free(const std::function<void()>& work);

  // Runs `work`, which only reads, on one moment of the database. It holds up no writer.
  void read_together(const std::function<void()>& work);

  // Runs `work` last in the current transaction. Only the last request under each `name` counts.
  void before_commit(const std::string& name, std::function<void()> work);

  // After an erasure, outside a transaction: drops the copies that SQLite's log still holds.
  void scrub();

  // For a connection that does nothing else: spends a moment on upkeep, and is true when another node has
  // changed something.
  bool keep_watch();

  // For statements whose shape is known only at run time. `column_kinds` tells text from integers.
  std::int64_t execute(std::string_view sql, std::span<Cell> arguments, std::span<const Cell> column_kinds,
                       const std::function<void(std::span<Cell>)>& on_row);
  // After rows were added under ids of their own, so that new ones follow them.
  void follow_ids(const std::string& table, const std::string& column);

  // Where a simulation can make a write fail, by throwing.
  enum class WritePoint { statement, commit, committed };
  std::function<void(WritePoint)> on_write;

 private:
  bool enclose(bool (*begin)(Backend&), const std::function<void()>& work);

  struct Session;
  std::unique_ptr<Session> session_;
  bool is_postgres_;
};

template <typename Row>
std::optional<Row> first_of(std::vector<Row> rows) {
  return rows.empty() ? std::nullopt : std::optional(std::move(rows.front()));
}

}  // namespace readback
