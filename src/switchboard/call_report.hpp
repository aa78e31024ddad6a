#pragma once

#include "ledger/ledger.hpp"

namespace readback {

// A case's calls as the API and the commands show them, built from its records alone.

// What a `call.attempt` record says.
Json attempt_report(const Record& record);

// Adds what `record` says of a call, if anything, to a list of them.
void add_to_attempts(Json& attempts, const Record& record);

// All of a case's. None for an empty id.
Json attempts_of_case(Database& database, const std::string& case_id);

Json& attempt_of(Json& attempts, const Json& intent);

}  // namespace readback
