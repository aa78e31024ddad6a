#include "formats/json_schema.hpp"

#include <fmt/format.h>

#define VALIJSON_USE_EXCEPTIONS 1
#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace readback {

using valijson::adapters::NlohmannJsonAdapter;

JsonSchema::JsonSchema(const Json& schema) : schema_(std::make_shared<valijson::Schema>()) {
  valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(schema), *schema_);
}

std::optional<std::string> JsonSchema::violation(const Json& value) const {
  // A validator keeps the patterns that it has compiled.
  thread_local valijson::Validator validator;
  if (validator.validate(*schema_, NlohmannJsonAdapter(value), nullptr)) return std::nullopt;
  valijson::ValidationResults results;
  validator.validate(*schema_, NlohmannJsonAdapter(value), &results);
  valijson::ValidationResults::Error error;
  results.popError(error);
  return fmt::format("{}: {}", fmt::join(error.context, ""), error.description);
}

}  // namespace readback
