#pragma once

#include <memory>
#include <optional>
#include <string>

#include "base/json.hpp"

namespace valijson {
class Schema;
}

namespace readback {

// A JSON Schema (draft 7).
class JsonSchema {
 public:
  explicit JsonSchema(const Json& schema);

  // Where and how `value` first breaks the schema. Nothing when it fits.
  std::optional<std::string> violation(const Json& value) const;

 private:
  std::shared_ptr<valijson::Schema> schema_;
};

}  // namespace readback
