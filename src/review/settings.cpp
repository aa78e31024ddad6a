#include "review/settings.hpp"

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/settings.hpp"
#include "base/text.hpp"
#include "review/checks/schema.hpp"

namespace readback::review {
namespace {

Tie read_tie(const Setting& field) {
  if (field["ask"].given() == field["question"].given()) field.refuse("needs either an ask or a question");
  Tie tie{.question = field["question"].text_or("")};
  if (field["ask"].given()) tie.ask = field["ask"].choice_or(Ask::booking);
  for (const Setting& value : field["values"].members())
    tie.values[search_key(value.key())] = value.choice_or(Outcome::unclear);
  return tie;
}

}  // namespace

std::optional<MappingText> ReviewSettings::find_mapping(const std::string& name) const {
  const auto own = mappings.find(name);
  return own != mappings.end() ? own->second : built_in_call_mapping(name);
}

ReviewSettings read_review_settings(const Setting& table) {
  ReviewSettings settings;
  for (const Setting& field : table["fields"].members()) settings.rules.ties[field.key()] = read_tie(field);
  for (const Setting& field : table["ignore"].items()) settings.rules.ignored.insert(field.text());
  if (table["schema"].given()) settings.rules.schema = load_result_schema(table["schema"].path());
  if (table["timezone"].given()) settings.rules.zone = table["timezone"].zone();
  for (const Setting& file : table["mappings"].members())
    settings.mappings[file.key()] = load_call_mapping(file.path());
  return settings;
}

JsonSchema load_result_schema(const std::string& path) {
  const Json file = parse_json(read_file(path, limits::settings_file_bytes), path);
  try {
    return compile_schema(file.contains("result_schema") ? file["result_schema"] : file);
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("{}: {}", path, error.what()));
  }
}

MappingText load_call_mapping(const std::string& path) {
  MappingText mapping{read_file(path, limits::settings_file_bytes), path};
  const Mapping compiles(mapping.program, path);
  return mapping;
}

}  // namespace readback::review
