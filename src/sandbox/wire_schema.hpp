#pragma once

#include <optional>
#include <string>

#include "base/json.hpp"

namespace readback {

// How `body` breaks a definition of calle-v2.schema.json, such as "Call". Nothing when it fits.
std::optional<std::string> calle_wire_violation(const std::string& definition, const Json& body);

}  // namespace readback
