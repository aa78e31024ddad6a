#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/table.hpp"

// Which cell of a client list holds what.
namespace readback {

struct ListColumns {
  using Place = std::optional<std::size_t>;

  Place name, first_name, start, time, end, minutes, reason, locale, do_not_call;
  std::vector<std::size_t> phones;
};

// Nothing when the table has no row of headings.
std::optional<Header> find_list_header(const Table& table);
ListColumns list_columns_in(const Header& header);
// The headings that name no column of ours.
std::vector<std::string> unread_headings(const Header& header);

// A row that has no headings, as four cells: name, number, date and reason.
std::vector<std::string> sorted_cells(const std::vector<std::string>& cells);

}  // namespace readback
