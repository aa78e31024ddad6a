#pragma once

#include <cstdint>
#include <string>

#include "app/options.hpp"
#include "base/error.hpp"

// What an operator looks at and tidies up between pages. None of these dials.
namespace readback {

class Database;

// The one whose id starts with `id`. Throws BadInput for none, or several.
std::string find_incident(Database& database, const std::string& id);

ExitCode run_incidents_list(const CommonOptions& common, int most);
// `id` may be the start of one.
ExitCode run_incidents_show(const CommonOptions& common, const std::string& id);
ExitCode run_incidents_resolve(const CommonOptions& common, const std::string& id);

ExitCode run_inbox_list(const CommonOptions& common);
ExitCode run_inbox_done(const CommonOptions& common, std::int64_t item);

ExitCode run_people_list(const CommonOptions& common);
ExitCode run_people_opt_in(const CommonOptions& common, const std::string& person);

ExitCode run_schedules_list(const CommonOptions& common);
ExitCode run_schedules_import(const CommonOptions& common, const std::string& id, const std::string& path);

}  // namespace readback
