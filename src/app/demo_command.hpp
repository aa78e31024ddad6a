#pragma once

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

// Three pages and a forged ledger, in the sandbox. With --data, what it stored is kept there.
ExitCode run_demo(const CommonOptions& common);

}  // namespace readback
