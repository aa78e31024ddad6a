#pragma once

#include "outreach/outreach.hpp"
#include "outreach/roster.hpp"

// How households come into an event.
namespace readback::outreach {

struct RosterChange {
  std::int64_t added = 0;
  std::int64_t changed = 0;
  std::int64_t unchanged = 0;
};
READBACK_JSON_MEMBERS(RosterChange, added, changed, unchanged)

// The event in `source`, with the times that it was started with if it was. Throws BadInput when it is new
// and too late, or is no longer the one that was started under its id.
OutreachEvent read_event_to_run(const OutreachStore* store, const std::string& source,
                                const std::string& file, Instant now);

// Starts the event, or takes it up again. What an operator has removed or amended since stays so. `now` is
// the time at which it was read.
EventId start_event(Outreach& outreach, const OutreachEvent& event, const Roster& roster, Instant now,
                    const std::string& by);

// Adds households, and corrects those that it has. A bad row goes to the visit list. None is ever removed for
// being absent.
RosterChange add_households(Outreach& outreach, EventId event, const Roster& roster, const std::string& by);

}  // namespace readback::outreach
