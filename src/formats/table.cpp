#include "formats/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/tables/readers.hpp"

namespace readback {

const std::string& TableRow::operator[](std::optional<std::size_t> column) const {
  static const std::string none;
  return column && *column < cells.size() ? cells[*column] : none;
}

void add_row(Table& table, TableRow row) {
  for (std::string& cell : row.cells) cell = one_line(cell, cell.size());
  while (!row.cells.empty() && row.cells.back().empty()) row.cells.pop_back();
  if (row.cells.empty()) return;
  if (table.size() == limits::table_rows)
    throw BadInput(fmt::format("has more than {} rows", limits::table_rows));
  table.push_back(std::move(row));
}

std::vector<Table> read_tables(std::string_view bytes, const std::string& source) {
  try {
    if (bytes.starts_with("PK\x03\x04")) return read_xlsx(bytes);
    if (bytes.starts_with("\xD0\xCF\x11\xE0"))
      throw BadInput("is an old XLS file, or has a password; save it as XLSX or CSV");
    std::vector<Table> tables;
    tables.push_back(read_csv(bytes));
    return tables;
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", source, error.what()));
  }
}

Header::Header(const TableRow& row) : row_(row) {
  // "Phone (mobile)" is a phone.
  for (const std::string& cell : row.cells) keys_.push_back(search_key(cell.substr(0, cell.find('(', 1))));
}

std::optional<Header> Header::find(const Table& table, const std::vector<Headings>& columns,
                                   std::size_t least) {
  constexpr std::size_t longest_preamble = 30;
  for (std::size_t index = 0; index < std::min(table.size(), longest_preamble); ++index) {
    Header header(table[index]);
    const auto found = std::ranges::count_if(
        columns, [&](const Headings& column) { return header.place_of(column).has_value(); });
    if (std::cmp_greater_equal(found, least)) return header;
  }
  return std::nullopt;
}

std::vector<std::size_t> Header::places_of(const Headings& column) const {
  std::vector<std::size_t> places;
  for (const std::string_view heading : column) {
    for (std::size_t place = 0; place < keys_.size(); ++place) {
      if (keys_[place] == heading) places.push_back(place);
    }
  }
  return places;
}

std::optional<std::size_t> Header::place_of(const Headings& column) const {
  const std::vector<std::size_t> places = places_of(column);
  return places.empty() ? std::nullopt : std::optional(places.front());
}

}  // namespace readback
