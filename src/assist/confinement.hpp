#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

namespace readback {

// Runs `work` in a child process, since a model's program may loop for ever or eat all memory. Nothing when
// it crashes, throws, or passes `processor_time` or 2 GiB. No other thread may be running.
std::optional<std::string> run_confined(const std::function<std::string()>& work,
                                        std::chrono::seconds processor_time);

}  // namespace readback
