#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace readback {

// Tables as spreadsheets save them: CSV with any usual separator, or XLSX.

struct TableRow {
  // Trimmed. Empty for a column that the table or the row lacks.
  const std::string& operator[](std::optional<std::size_t> column) const;

  std::size_t number = 0;  // As a spreadsheet shows it.
  std::vector<std::string> cells;
};

// Its rows that hold anything. An XLSX cell that is formatted as a date or time is given as ISO 8601.
using Table = std::vector<TableRow>;

// One table for each visible sheet. Throws BadInput, naming `source`, for anything else.
std::vector<Table> read_tables(std::string_view bytes, const std::string& source);

// The headings that one column may have, as `search_key` gives them, the preferred first.
using Headings = std::vector<std::string_view>;

// The row of headings in a table, below whatever title it has.
class Header {
 public:
  // The first row that has `least` of `columns`. Nothing when none near the top does.
  static std::optional<Header> find(const Table& table, const std::vector<Headings>& columns,
                                    std::size_t least);

  std::vector<std::size_t> places_of(const Headings& column) const;
  std::optional<std::size_t> place_of(const Headings& column) const;

  // Whether `row` is below the headings, and is not those repeated for a new page.
  bool governs(const TableRow& row) const { return row.number > row_.number && row.cells != row_.cells; }
  const TableRow& row() const { return row_; }

 private:
  explicit Header(const TableRow& row);

  TableRow row_;
  std::vector<std::string> keys_;
};

}  // namespace readback
