#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/mode.hpp"
#include "net/http.hpp"
#include "oncall/schedule.hpp"

namespace readback {

struct ImportedShifts {
  std::vector<Shift> shifts;
  std::vector<std::string> warnings;
  std::string failure;  // When there is one, the shifts imported before must stay.
};

// The shifts in an ICS file, from a month ago to a year ahead. An event is a person's when their email is its
// attendee, or their name or id stands in its title.
ImportedShifts shifts_from_calendar(std::string_view ics, const std::string& source, const Schedule& schedule,
                                    const People& people, Instant now);

// The same from the schedule's own file or feed, which it must have. `done` may be called at once.
void fetch_calendar(Transport& transport, Mode mode, const Schedule& schedule, const People& people,
                    Instant now, const std::function<void(ImportedShifts)>& done);

}  // namespace readback
