#pragma once

#include "appointments/campaigns/runner.hpp"

namespace readback {

// What an event on a recipient's case does to them, their campaign and the book.
Decision react_to(const Event& event, Runner& runner, Campaign& campaign, Recipient& recipient, Case& work);

}  // namespace readback
