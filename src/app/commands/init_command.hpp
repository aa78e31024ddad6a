#pragma once

#include <vector>

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

// The jobs that `init` can set up.
std::vector<std::string_view> starter_names();

// Writes a configuration for `jobs`, and sample files here. It replaces no file. With no jobs, it asks.
ExitCode run_init(const CommonOptions& common, std::vector<std::string> jobs);

}  // namespace readback
