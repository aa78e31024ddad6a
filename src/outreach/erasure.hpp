#pragma once

#include "outreach/outreach.hpp"
#include "switchboard/erasure.hpp"

namespace readback::outreach {

// Removes a household's id, name, address, numbers, words and request for help. It stays in the counts, as
// nobody's; one that has not heard leaves its event. Nothing, with nothing done, while a call to it is under
// way. Only inside a transaction.
std::optional<Erased> erase_household(Outreach& outreach, Recordings& recordings, const People& people,
                                      HouseholdId id, const std::string& by);

// Whether the household that had this id in the event's roster has been erased.
bool was_erased(const OutreachStore& store, EventId event, const std::string& roster_id);

// Erases the quotes and notes of the events that were over before `time`. Returns how many.
std::int64_t erase_evidence_before(Database& database, Instant time);

// Those that have not been erased.
std::vector<HouseholdId> households_on(Database& database, ContactId contact);
// A few that have not been erased, of an event that was over before `time`.
std::vector<HouseholdId> households_over_before(Database& database, Instant time);

}  // namespace readback::outreach
