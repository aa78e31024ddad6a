#pragma once

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

// Checks the configuration, keys and schedules. It dials nobody and stores nothing.
ExitCode run_doctor(const CommonOptions& common);

}  // namespace readback
