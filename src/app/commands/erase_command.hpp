#pragma once

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

ExitCode run_erase(const CommonOptions& common, const std::string& who);

}  // namespace readback
