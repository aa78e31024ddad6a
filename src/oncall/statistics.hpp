#pragma once

#include "engine/casework.hpp"

namespace readback {

// Keeps each incident's first acknowledgement as its records are written.
void track_acknowledgements(Casework& casework, Database& database, const Clock& clock);

// Time to acknowledge over the last `days` days in UTC: for all, for each day and for each person.
Json acknowledgement_statistics(Database& database, int days, Instant now);

}  // namespace readback
