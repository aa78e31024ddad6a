#pragma once

#include <cstdint>
#include <vector>

#include "engine/courier.hpp"
#include "engine/parts.hpp"

// Every acknowledgement is read again, from records of the call that did not produce it.
namespace readback {

inline constexpr const char* second_look_chore = "second_look";

// `acknowledgements` are the numbers of the call's attempt records.
void ask_for_second_look(Casework& casework, const Intent& intent,
                         const std::vector<std::int64_t>& acknowledgements, Instant now);

// Enough to keep up with the carriers' lines.
int looks_at_once(const CarrierSet& carriers);

void take_second_look(const EngineParts& parts, const Chore& chore, Courier::Done done);

}  // namespace readback
