#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/names.hpp"

namespace readback {

enum class SheetFormat { text, csv, html };
constexpr auto names_of(SheetFormat /*tag*/) { return std::array{"text", "csv", "html"}; }

// Writes tables for a terminal, a spreadsheet or a printer, a piece at a time. A cell is always text: never a
// formula, and never markup.
class Sheet {
 public:
  struct Column {
    std::string heading;
    std::size_t width = 0;  // On a terminal.
  };

  Sheet(SheetFormat format, const std::string& title, std::function<void(std::string_view)> write);

  SheetFormat format() const { return format_; }
  // A spreadsheet gets neither these nor the titles, so that its first row is its headings.
  void note(const std::string& sentence);
  void table(const std::string& title, std::vector<Column> columns);
  void row(const std::vector<std::string>& cells) { add_row(cells, "td"); }
  void finish();

 private:
  void add_row(const std::vector<std::string>& cells, std::string_view tag);
  void end_table();

  SheetFormat format_;
  std::function<void(std::string_view)> write_;
  std::vector<Column> columns_;
  std::string pending_;
};

}  // namespace readback
