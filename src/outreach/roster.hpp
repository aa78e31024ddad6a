#pragma once

#include "base/phone_number.hpp"
#include "outreach/event.hpp"

namespace readback::outreach {

// One household as the roster gives it. Of a bad row, whatever could be read.
struct RosterRow {
  std::size_t line = 0;
  std::string id;  // Never empty, and never another row's.
  std::string name;
  std::optional<PhoneNumber> phone;
  std::optional<PhoneNumber> alternate;
  std::string locale;
  cctz::time_zone zone;
  std::string address;
  std::vector<std::string> faults;
};

struct Roster {
  // A line for each fault. Empty when there is none.
  std::string list_faults() const;
  // Throws BadInput with all of them.
  void refuse_bad_rows() const;

  std::string file;
  std::vector<RosterRow> rows;
  std::vector<std::string> unread_columns;
};

// Throws BadInput only when the file as a whole cannot be read. No row is ever left out.
Roster read_roster(std::string_view bytes, const std::string& file, const OutreachEvent& event);

}  // namespace readback::outreach
