#pragma once

#include <string>

#include "carriers/calle/client.hpp"

namespace readback {

// Waits for CALL-E's record of a call. Throws BadInput when it has none, or refuses the key.
std::string fetch_calle_call(const CalleAccount& account, const std::string& id);

}  // namespace readback
