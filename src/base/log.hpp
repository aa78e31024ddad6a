#pragma once

#include <array>
#include <string_view>

#include "base/json.hpp"

namespace readback {

enum class LogLevel { info, warning, error };
constexpr auto names_of(LogLevel /*tag*/) { return std::array{"info", "warning", "error"}; }

// One line of JSON on standard error, from any thread. It never waits: when nobody reads the log, lines are
// dropped.
void log_event(LogLevel level, std::string_view event, Json fields = Json::object());

// Waits a moment for the last lines to be written.
void finish_log();

}  // namespace readback
