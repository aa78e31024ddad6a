#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "formats/json_schema.hpp"
#include "judge/reading.hpp"
#include "review/readers.hpp"

namespace readback {
class Setting;
}

namespace readback::review {

// What decides a field that is no figure or name. It has one of the first two.
struct Tie {
  std::optional<Ask> ask;
  std::string question;                   // Words of the agent's yes-or-no question.
  std::map<std::string, Outcome> values;  // What the field's own values mean, by their `search_key`.
};

// A field goes by its whole path or by its last key.
struct Rules {
  std::map<std::string, Tie, std::less<>> ties;
  std::set<std::string, std::less<>> ignored;
  std::optional<JsonSchema> schema;
  std::optional<cctz::time_zone> zone;  // Where "tomorrow" was said.
};

struct ReviewSettings {
  // One of `mappings`, or a built-in one.
  std::optional<MappingText> find_mapping(const std::string& name) const;

  Rules rules;
  std::map<std::string, MappingText> mappings;
};

// From the [review] table, which may be absent.
ReviewSettings read_review_settings(const Setting& table);

// Each throws BadInput, naming the file.
JsonSchema load_result_schema(const std::string& path);
MappingText load_call_mapping(const std::string& path);

}  // namespace readback::review
