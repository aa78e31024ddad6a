#pragma once

#include "app/runtime.hpp"

namespace readback {

// Fills the desk with three weeks of the calls in examples/review. Only inside a transaction.
void file_sample_reviews(Office& office, Instant now);

}  // namespace readback
