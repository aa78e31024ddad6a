#pragma once

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

ExitCode run_backup(const CommonOptions& common, const std::string& file);
ExitCode run_restore(const CommonOptions& common, const std::string& file, bool live);
ExitCode run_release(const CommonOptions& common);

// From the data directory's SQLite file to READBACK_DATABASE_URL.
ExitCode run_db_copy(const CommonOptions& common);

}  // namespace readback
