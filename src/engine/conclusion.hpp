#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/parts.hpp"
#include "engine/progress.hpp"

namespace readback {

// How news of a call reaches its cases. All of it runs inside the caller's transaction.

// Those of the intent's cases that still want its answer.
std::vector<std::string> cases_in_need(const EngineParts& parts, const Intent& intent);

// Applies what the carrier says of an unsettled intent, and saves it. A request of ours that is still in
// flight knows less, so its reply will be ignored. True when its cases have been told something.
bool take_report(const EngineParts& parts, Intent& intent, const Report& report);

// Saves the intent and, with a conclusion, records the attempt and runs each case's playbook.
void conclude(const EngineParts& parts, const Intent& intent, std::optional<Conclusion> conclusion);

}  // namespace readback
