#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "calls/script.hpp"
#include "ledger/attempt.hpp"

namespace readback {

// The instructions for CALL-E's agent. The script's lines stand apart from them, each as a JSON string.
std::string calle_task(const Script& script, const Terms& terms);

struct CalleTask {
  Script script;
  Terms terms;
};

// Back from such a task. Lines that it lacks are empty.
CalleTask read_calle_task(std::string_view task);

// What the agent must report, in the judge's words.
Json calle_result_schema(Ask ask = Ask::ownership);

}  // namespace readback
