#include <fmt/format.h>
#include <re2/re2.h>
#include <zip.h>

#include <cmath>
#include <map>
#include <memory>
#include <pugixml.hpp>

#include "base/error.hpp"
#include "formats/tables/readers.hpp"
#include "formats/written_time.hpp"

namespace readback {
namespace {

constexpr const char* damaged_workbook = "is damaged, or is no XLSX file; save it again as XLSX or CSV";

// Some programs give every name a namespace prefix.
class PrefixRemover final : public pugi::xml_tree_walker {
  bool for_each(pugi::xml_node& node) override {
    const std::string_view name = node.name();
    if (const std::size_t colon = name.find(':'); colon != std::string_view::npos)
      node.set_name(std::string(name.substr(colon + 1)).c_str());
    return true;
  }
};

// Its pieces, without the phonetic hints.
std::string rich_text(const pugi::xml_node& item) {
  std::string text = item.child_value("t");
  for (const pugi::xml_node& run : item.children("r")) text += run.child_value("t");
  return text;
}

bool is_time_format(unsigned id, std::string code) {
  static const RE2 literals(R"("[^"]*"|\\.|\[[^\]]*\]|General)");
  RE2::GlobalReplace(&code, literals, "");
  return (id >= 14 && id <= 22) || (id >= 45 && id <= 47) ||
         code.find_first_of("dyhDYH") != std::string::npos;
}

class Workbook {
 public:
  explicit Workbook(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    archive_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (archive_) return;
    zip_source_free(source);
    throw BadInput(damaged_workbook);
  }

  std::vector<Table> read() {
    const pugi::xml_document book = part("xl/workbook.xml");
    if (book.child("workbook").empty()) throw BadInput(damaged_workbook);
    days_to_add_ = book.child("workbook").child("workbookPr").attribute("date1904").as_bool() ? 1462 : 0;
    read_strings_and_styles();
    const pugi::xml_document links = part("xl/_rels/workbook.xml.rels");
    std::vector<Table> tables;
    for (const pugi::xml_node& sheet : book.child("workbook").child("sheets").children("sheet")) {
      if (std::string_view(sheet.attribute("state").as_string("visible")) != "visible") continue;
      const std::string target = links.first_child()
                                     .find_child_by_attribute("Id", sheet.attribute("r:id").value())
                                     .attribute("Target")
                                     .value();
      tables.push_back(read_sheet(part(target.starts_with('/') ? target.substr(1) : "xl/" + target)));
    }
    return tables;
  }

 private:
  void spend(std::size_t bytes) {
    if (bytes > bytes_left_)
      throw BadInput(fmt::format("unpacks to more than {} MiB", limits::workbook_bytes / limits::mebibyte));
    bytes_left_ -= bytes;
  }

  // Empty when the archive lacks it.
  pugi::xml_document part(const std::string& name) {
    pugi::xml_document document;
    zip_stat_t about;
    if (zip_stat(archive_.get(), name.c_str(), 0, &about) != 0) return document;
    spend(about.size);
    std::string text(about.size, '\0');
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen(archive_.get(), name.c_str(), 0),
                                                                 zip_fclose);
    if (!file || zip_fread(file.get(), text.data(), text.size()) != std::ssize(text) ||
        !document.load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single)) {
      throw BadInput(damaged_workbook);
    }
    PrefixRemover remover;
    document.traverse(remover);
    return document;
  }

  void read_strings_and_styles() {
    const pugi::xml_document strings = part("xl/sharedStrings.xml");
    for (const pugi::xml_node& item : strings.child("sst").children("si"))
      strings_.push_back(rich_text(item));
    const pugi::xml_document styles = part("xl/styles.xml");
    std::map<unsigned, std::string> codes;
    for (const pugi::xml_node& format : styles.child("styleSheet").child("numFmts").children())
      codes[format.attribute("numFmtId").as_uint()] = format.attribute("formatCode").value();
    for (const pugi::xml_node& style : styles.child("styleSheet").child("cellXfs").children("xf")) {
      const unsigned id = style.attribute("numFmtId").as_uint();
      shows_time_.push_back(is_time_format(id, codes[id]));
    }
  }

  Table read_sheet(const pugi::xml_document& sheet) {
    Table table;
    std::size_t number = 0;
    for (const pugi::xml_node& cells : sheet.child("worksheet").child("sheetData").children("row")) {
      TableRow row{.number = number = cells.attribute("r").as_ullong(number + 1)};
      for (const pugi::xml_node& cell : cells.children("c")) {
        std::size_t column = 0;
        for (const char* letter = cell.attribute("r").value();
             *letter >= 'A' && *letter <= 'Z' && column <= limits::table_columns; ++letter)
          column = column * 26 + (*letter - 'A' + 1);
        if (column == 0) column = row.cells.size() + 1;
        std::string text = column > limits::table_columns ? "" : text_of(cell);
        if (text.empty()) continue;
        // One shared string can fill a million cells.
        spend(text.size() + sizeof(std::string) * (column - std::min(column, row.cells.size())));
        row.cells.resize(std::max(row.cells.size(), column));
        row.cells[column - 1] = std::move(text);
      }
      add_row(table, std::move(row));
    }
    return table;
  }

  std::string text_of(const pugi::xml_node& cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    const pugi::xml_text value = cell.child("v").text();
    if (type == "inlineStr") return rich_text(cell.child("is"));
    if (type == "s") return value.as_ullong() < strings_.size() ? strings_[value.as_ullong()] : "";
    if (type != "n" || value.empty()) return value.get();
    const double number = value.as_double();
    const std::size_t style = cell.attribute("s").as_ullong();
    if (style < shows_time_.size() && shows_time_[style] && number >= 0 && number < 3e6)
      return spreadsheet_time(number < 1 ? number : number + days_to_add_);
    return number == std::floor(number) && std::abs(number) < 1e15 ? fmt::format("{:.0f}", number)
                                                                   : value.get();
  }

  std::unique_ptr<zip_t, void (*)(zip_t*)> archive_{nullptr, zip_discard};
  std::size_t bytes_left_ = limits::workbook_bytes;
  int days_to_add_ = 0;
  std::vector<std::string> strings_;
  std::vector<bool> shows_time_;
};

}  // namespace

std::vector<Table> read_xlsx(std::string_view bytes) { return Workbook(bytes).read(); }

}  // namespace readback
