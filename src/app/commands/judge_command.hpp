#pragma once

#include <string>

#include "base/error.hpp"
#include "judge/judge.hpp"

namespace readback {

// `readback judge`: one reading on standard output for each case in `path`, in order.
ExitCode run_judge(const Judge& judge, const std::string& path);

}  // namespace readback
