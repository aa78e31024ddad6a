#pragma once

#include <optional>
#include <string>

namespace readback {

// A variable's value, trimmed. Nothing when it is unset or empty.
std::optional<std::string> environment(const char* name);

// The same for a value that goes into a header. Throws BadInput when it holds what a header cannot.
std::optional<std::string> secret_from_environment(const char* name);

}  // namespace readback
