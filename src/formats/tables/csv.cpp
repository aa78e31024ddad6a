#include <csv.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/tables/readers.hpp"

namespace readback {
namespace {

struct CsvRows {
  std::vector<TableRow> rows;
  TableRow open{.number = 1};
  bool ends_in_quotes = false;
};

CsvRows split_csv(std::string_view text, char separator) {
  const auto take_cell = [](void* bytes, std::size_t size, void* into) {
    auto& cells = static_cast<CsvRows*>(into)->open.cells;
    if (cells.size() < limits::table_columns)
      cells.emplace_back(size == 0 ? "" : static_cast<const char*>(bytes), size);
  };
  const auto take_row = [](int /*end*/, void* into) {
    auto& [rows, open, ends_in_quotes] = *static_cast<CsvRows*>(into);
    TableRow row = std::exchange(open, {.number = open.number + 1});
    if (!row.cells.empty() && rows.size() <= 2 * limits::table_rows) rows.push_back(std::move(row));
  };
  CsvRows split;
  csv_parser parser{};
  csv_init(&parser, CSV_REPALL_NL);
  csv_set_delim(&parser, static_cast<unsigned char>(separator));
  csv_parse(&parser, text.data(), text.size(), take_cell, take_row, &split);
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  split.ends_in_quotes = csv_fini(&parser, take_cell, take_row, &split) != 0;
  csv_free(&parser);
  return split;
}

// The one that cuts most rows into the same number of cells.
char separator_of(std::string_view text) {
  const auto regularity = [sample = text.substr(0, 1U << 15U)](char separator) {
    std::map<std::size_t, std::size_t> rows_by_width;
    std::pair<std::size_t, std::size_t> best;
    for (const TableRow& row : split_csv(sample, separator).rows) {
      if (row.cells.size() > 1) best = std::max(best, {++rows_by_width[row.cells.size()], row.cells.size()});
    }
    return best;
  };
  return std::ranges::max(std::string_view("\t;,|"), {}, regularity);
}

}  // namespace

Table read_csv(std::string_view bytes) {
  std::string text = spreadsheet_text(bytes);
  if (text.find('\0') != std::string::npos) throw BadInput("is not a CSV, XLSX or ICS file");
  // Or each line would count as two rows.
  if (text.find("\r\n") != std::string::npos) std::erase(text, '\r');
  CsvRows split = split_csv(text, separator_of(text));
  if (split.ends_in_quotes)
    throw BadInput(fmt::format("row {}: a quotation mark is never closed", split.open.number));
  Table table;
  for (TableRow& row : split.rows) add_row(table, std::move(row));
  return table;
}

}  // namespace readback
