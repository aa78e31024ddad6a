#pragma once

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

// `readback mcp`: the Model Context Protocol on standard input and output, until the input ends.
ExitCode run_mcp(const CommonOptions& common);

}  // namespace readback
