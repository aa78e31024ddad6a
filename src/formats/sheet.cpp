#include "formats/sheet.hpp"

#include <csv.h>
#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>
#include <utility>

#include "base/limits.hpp"

namespace readback {
namespace {

constexpr std::string_view page_start = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<style>
body { font: 11pt/1.4 system-ui, sans-serif; color: #111; margin: 2em auto; max-width: 70em; padding: 0 1em }
h1 { font-size: 17pt } h2 { font-size: 12pt; margin: 1.6em 0 .4em } p { margin: .2em 0 }
table { border-collapse: collapse; width: 100% } tr { break-inside: avoid }
th, td { border-bottom: 1px solid #bbb; padding: .45em .6em; text-align: left; vertical-align: top }
th { border-bottom: 2px solid #111; font-size: 9pt }
@media print { body { margin: 0; max-width: none } }
</style>
)";

std::string html_element(std::string_view tag, const std::string& text) {
  pugi::xml_document page;
  page.append_child(std::string(tag).c_str()).text().set(text.c_str());
  std::ostringstream written;
  page.print(written, "", pugi::format_raw | pugi::format_no_empty_element_tags);
  return std::move(written).str();
}

std::string csv_cell(std::string text) {
  // A spreadsheet that splits at semicolons starts a new cell after each.
  constexpr std::string_view formula_starts = "=+-@\t\r";
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t first = text.find_first_not_of(" \"", start);
    if (first != std::string::npos && formula_starts.find(text[first]) != std::string_view::npos)
      text.insert(start, "'");
    start = std::min(text.find(';', start), text.size()) + 1;
  }
  if (text.find_first_of(",;\"\r\n") == std::string::npos) return text;
  std::string quoted(2 * text.size() + 2, ' ');
  quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
  return quoted;
}

}  // namespace

Sheet::Sheet(SheetFormat format, const std::string& title, std::function<void(std::string_view)> write)
    : format_(format), write_(std::move(write)) {
  if (format == SheetFormat::text) pending_ = title + "\n";
  if (format == SheetFormat::html)
    pending_ = fmt::format("{}{}{}\n", page_start, html_element("title", title), html_element("h1", title));
}

void Sheet::note(const std::string& sentence) {
  end_table();
  if (format_ == SheetFormat::text) pending_ += sentence + "\n";
  if (format_ == SheetFormat::html) pending_ += html_element("p", sentence) + "\n";
}

void Sheet::table(const std::string& title, std::vector<Column> columns) {
  end_table();
  columns_ = std::move(columns);
  if (format_ == SheetFormat::text) pending_ += "\n" + title + "\n";
  if (format_ == SheetFormat::html) pending_ += html_element("h2", title) + "<table><thead>";
  std::vector<std::string> headings;
  headings.reserve(columns_.size());
  for (const Column& column : columns_) headings.push_back(column.heading);
  add_row(headings, "th");
  if (format_ == SheetFormat::html) pending_ += "</thead>";
}

void Sheet::add_row(const std::vector<std::string>& cells, std::string_view tag) {
  if (format_ == SheetFormat::html) pending_ += "<tr>";
  for (std::size_t index = 0; index < cells.size(); ++index) {
    const std::string& cell = cells[index];
    if (format_ == SheetFormat::text) pending_ += fmt::format("  {:<{}}", cell, columns_.at(index).width);
    if (format_ == SheetFormat::csv) pending_ += (index == 0 ? "" : ",") + csv_cell(cell);
    if (format_ == SheetFormat::html) pending_ += html_element(tag, cell);
  }
  if (format_ == SheetFormat::text) pending_.erase(pending_.find_last_not_of(' ') + 1);
  pending_ += format_ == SheetFormat::html ? "</tr>\n" : "\n";
  if (pending_.size() > limits::mebibyte / 16) write_(std::exchange(pending_, {}));
}

void Sheet::end_table() {
  if (std::exchange(columns_, {}).empty()) return;
  if (format_ == SheetFormat::html) pending_ += "</table>\n";
}

void Sheet::finish() {
  end_table();
  write_(std::exchange(pending_, {}));
}

}  // namespace readback
