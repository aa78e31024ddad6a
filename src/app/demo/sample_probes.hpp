#pragma once

#include "app/runtime.hpp"

namespace readback {

// The configuration of examples/line.
std::string line_example();
// Writes its scenarios into `directory`.
void unpack_sample_scenarios(const std::filesystem::path& directory);

// Makes up three weeks of nights for each probe. The last is long enough ago that a real run follows at once.
// Only inside a transaction.
void file_sample_probes(Office& office, const std::filesystem::path& directory, Instant now);

}  // namespace readback
