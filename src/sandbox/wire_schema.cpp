#include "sandbox/wire_schema.hpp"

#include <map>

#include "base/embedded.hpp"
#include "formats/json_schema.hpp"

namespace readback {

std::span<const EmbeddedFile> wire_schema_files();

std::optional<std::string> calle_wire_violation(const std::string& definition, const Json& body) {
  thread_local std::map<std::string, JsonSchema> compiled;
  if (!compiled.contains(definition)) {
    static const Json whole = Json::parse(wire_schema_files().front().text);
    compiled.emplace(definition, Json{{"allOf", {{{"$ref", "#/definitions/" + definition}}}},
                                      {"definitions", whole.at("definitions")}});
  }
  return compiled.at(definition).violation(body);
}

}  // namespace readback
