#pragma once

#include <span>

#include "base/terminal.hpp"
#include "probe/run.hpp"

namespace readback::probe {

// A run as people and programs get it.

// Its figures are those of the first call or, of a load test, the medians.
Json summary_of(const Run& run);
// Of a load test, only a few.
Json calls_of(const Run& run);

std::string narrate(const Run& run, const Terminal& terminal);
std::string junit_of(const Run& run);
// The caller is on the left.
std::string wav_of(const Run& run);

// In Prometheus's format, from one summary of each scenario.
std::string metrics_of(std::span<const Json> summaries);

}  // namespace readback::probe
