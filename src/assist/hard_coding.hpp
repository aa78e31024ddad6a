#pragma once

#include <string>
#include <string_view>

#include "formats/mapping.hpp"

namespace readback {

// Whether the mapping takes `field` from its payload: whether changing the payload's values can change it.
bool follows_payload(Mapping& mapping, std::string_view field, const std::string& payload);

}  // namespace readback
