#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "calls/script.hpp"

namespace readback {

// The instructions for CALL-E's agent. The script's lines stand apart from them, each as a JSON string.
std::string calle_task(const Script& script);

// The script back from such a task. Lines that the task lacks are empty.
Script script_of_calle_task(std::string_view task);

// What the agent must report, in the judge's words.
Json calle_result_schema();

}  // namespace readback
