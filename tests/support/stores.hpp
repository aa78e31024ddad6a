#pragma once

#include <string>

namespace readback {

// CTest runs many tests a second time with PostgreSQL, each in a schema of its own that READBACK_DATABASE_URL
// names.

bool is_on_postgres();
// That of the data directory.
std::string database_in(const std::string& directory);
// A new, empty one. Only for a test that is on PostgreSQL.
std::string another_postgres_database();

}  // namespace readback
