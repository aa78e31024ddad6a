#pragma once

#include <string>
#include <string_view>

namespace readback {

// `speech` with each card, ID and phone number, in digits or in words, replaced by "[number]". Durations,
// times, dates and everything else stay byte for byte.
std::string redact(std::string_view speech);

}  // namespace readback
