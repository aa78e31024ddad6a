#pragma once

#include <optional>
#include <string>
#include <vector>

#include "appointments/book/diary.hpp"
#include "formats/calendar.hpp"
#include "formats/written_time.hpp"

namespace readback {

// One row of a client list or a diary.
struct ListedVisit {
  std::size_t row = 0;
  std::string name;
  std::optional<PhoneNumber> phone;
  std::optional<std::string> locale;
  bool do_not_call = false;
  std::optional<Slot> slot;
  std::string reason;
};

// A file that has been read whole and without fault. Reading needs no database.
struct ImportFile {
  std::string source;
  std::vector<ListedVisit> rows;
  std::vector<CalendarEvent> events;
  std::set<std::string> uids;
  Slot period;  // That the events were read for.
  std::vector<std::string> warnings;
};

// CSV, XLSX, ICS or pasted lines. Throws BadInput with one line for each fault.
ImportFile read_import(std::string_view bytes, const std::string& source, const Practice& practice,
                       std::optional<DateOrder> order, Instant now);

struct ImportReport {
  struct Entry {
    ClientId client = 0;
    std::optional<AppointmentId> appointment;
  };

  int clients_added = 0;
  int appointments_added = 0;
  int appointments_changed = 0;
  int appointments_cancelled = 0;
  int unchanged = 0;
  std::vector<std::string> warnings;
  std::vector<Entry> entries;
};
READBACK_JSON_MEMBERS(ImportReport, clients_added, appointments_added, appointments_changed,
                      appointments_cancelled, unchanged, warnings)

// Inside a transaction. What the book has already, it leaves as it is.
ImportReport import_into(Diary& diary, const ImportFile& file);

// Gives an appointment what a calendar's event says, with the client whom that names, who may be new.
void take_event(Diary& diary, const CalendarEvent& event, Appointment& appointment);

}  // namespace readback
