#pragma once

#include <optional>

#include "review/call_record.hpp"

namespace readback::review {

// Reads a CALL-E v2 call, which is also what a mapping gives, a v1 snapshot or an MCP run, taking its results
// from `value`. Nothing when it is none of them. Throws BadInput, with only the cause, when it is a bad one.
std::optional<CallRecord> read_calle_shape(Json& value);

}  // namespace readback::review
