#pragma once

#include <string>

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

ExitCode run_serve(const CommonOptions& common, const DialOptions& dial, const std::string& listen);

}  // namespace readback
