#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/time.hpp"

namespace readback {

// One occurrence of an event.
struct CalendarEvent {
  std::string uid;
  std::string summary;
  std::vector<std::string> attendees;  // Email addresses, in lower case.
  Instant from;
  Instant until;
  bool all_day = false;
  bool transparent = false;  // It leaves its time free.
  std::string description;   // Only a short one.
};

// The occurrences in an ICS file that overlap [from, until), in order, without cancelled ones. Times and
// dates with no zone are in `home`. Throws BadInput, naming `source`, the event and the cause, for what it
// cannot read with certainty.
std::vector<CalendarEvent> read_calendar(std::string_view ics, const std::string& source,
                                         const cctz::time_zone& home, Instant from, Instant until);

// Of every event in the file, cancelled or not.
std::set<std::string> calendar_uids(std::string_view ics, const std::string& source);

// An ICS file of events that have no attendees and do not repeat.
std::string write_calendar(const std::string& name, const std::vector<CalendarEvent>& events,
                           const cctz::time_zone& home, Instant now);

}  // namespace readback
