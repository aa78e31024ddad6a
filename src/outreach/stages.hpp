#pragma once

#include "outreach/outreach.hpp"

// What the clock does to events.
namespace readback::outreach {

// Does a little of what is due, so that no page waits behind a roster: gives households a stage's notice,
// opens the cases whose turn is near, and closes what the cutoff leaves. Returns when to call it again.
Instant tend_events(Outreach& outreach, bool opens_cases);

// Ends the event's other stages, and opens one that tells every household. False when it has had one.
bool announce(Outreach& outreach, EventId event, NoticeStage stage, const std::string& by);

// Whether any of its households is being rung, or is yet to be.
bool has_calls_ahead(const OutreachStore& store, const StoredEvent& event);

}  // namespace readback::outreach
