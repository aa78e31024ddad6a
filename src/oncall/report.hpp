#pragma once

#include <string>

#include "base/error.hpp"
#include "base/json.hpp"
#include "ledger/ledger.hpp"
#include "store/database.hpp"

namespace readback {

// An incident as `page --json` prints it, with its calls read from the ledger. docs/paging.md has the fields.
Json incident_report(Database& database, const std::string& incident);

ExitCode exit_code_of(const Json& report);

}  // namespace readback
