#pragma once

#include <optional>

#include "review/review.hpp"

namespace readback::review {

// Throws BadInput, with only the cause, when it is no schema, or refers to itself or to another file.
JsonSchema compile_schema(const Json& schema);

// Against the schema that the rules give, or else the record's own. Nothing when it fits, or there is none.
std::optional<Finding> check_schema(const CallRecord& call, const Rules& rules);

}  // namespace readback::review
