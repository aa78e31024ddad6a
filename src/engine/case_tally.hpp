#pragma once

#include "engine/job.hpp"

namespace readback {

// Keeps a case's tally in its state, as verification will derive it. Adds a verdict to `decision` when the
// case has a new one to give.
void keep_tally(Case& work, const Event& event, Decision& decision);

}  // namespace readback
