#include "review/checks/schema.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/redaction.hpp"

namespace readback::review {
namespace {

// The validator follows references without end, and its regular expressions recurse on each character.
constexpr int most_schema_nodes = 20'000;
constexpr std::size_t longest_matched_text = 4'000;

void walk_references(const Json& node, const Json& root, int depth, int& nodes_left) {
  if (depth > limits::json_depth || --nodes_left < 0)
    throw BadInput("the schema refers to itself, or is too large");
  if (const std::string target = text_member(node, "$ref"); !target.empty()) {
    if (!target.starts_with('#')) throw BadInput("the schema refers to another file");
    walk_references(root.at(Json::json_pointer(target.substr(1))), root, depth + 1, nodes_left);
  }
  if (!node.is_structured()) return;
  for (const Json& child : node) walk_references(child, root, depth + 1, nodes_left);
}

bool has_long_text(const Json& value) {
  if (value.is_string()) return value.get_ref<const std::string&>().size() > longest_matched_text;
  return value.is_structured() && std::ranges::any_of(value, has_long_text);
}

bool has_pattern(const Json& node) {
  return member(node, "pattern").is_string() || node.contains("patternProperties") ||
         (node.is_structured() && std::ranges::any_of(node, has_pattern));
}

// Most calls of a file share one.
const JsonSchema& schema_of_record(const Json& schema) {
  thread_local std::vector<std::pair<Json, JsonSchema>> recent;
  for (const auto& [text, compiled] : recent) {
    if (text == schema) return compiled;
  }
  // One that comes with a call could hold a pattern that never ends.
  if (has_pattern(schema)) throw BadInput("a schema with patterns is used only when you give it yourself");
  if (recent.size() == 16) recent.clear();
  return recent.emplace_back(schema, compile_schema(schema)).second;
}

std::optional<std::string> violation_in(const Json& result, const JsonSchema& schema) {
  if (has_long_text(result)) throw BadInput("a value is too long");
  return result.is_null() ? std::nullopt : schema.violation(result);
}

std::optional<std::string> violation_among(const std::vector<Json>& results, const JsonSchema& schema) {
  for (const Json& result : results) {
    if (auto violation = violation_in(result, schema)) return violation;
  }
  return std::nullopt;
}

std::optional<std::string> find_violation(const CallRecord& call, const Rules& rules) {
  const std::vector<Json>& own = call.recipient_results;
  if (rules.schema) {
    // It is the recipients' where the call's own result only sums them up, or is missing.
    auto violation = violation_in(call.result, *rules.schema);
    const bool is_theirs =
        call.result.is_null() || (violation && own.size() > 1 && !std::ranges::all_of(own, &Json::is_null));
    return is_theirs ? violation_among(own, *rules.schema) : violation;
  }
  auto violation =
      call.schema.is_null() ? std::nullopt : violation_in(call.result, schema_of_record(call.schema));
  return violation || call.recipient_schema.is_null()
             ? violation
             : violation_among(own, schema_of_record(call.recipient_schema));
}

}  // namespace

JsonSchema compile_schema(const Json& schema) {
  try {
    if (!schema.is_object()) throw BadInput("a schema must be a JSON object");
    int nodes_left = most_schema_nodes;
    walk_references(schema, schema, 0, nodes_left);
    return JsonSchema(schema);
  } catch (const BadInput&) {
    throw;
  } catch (const std::exception& error) {
    throw BadInput("not a valid JSON Schema: " + one_line(error.what(), 200));
  }
}

std::optional<Finding> check_schema(const CallRecord& call, const Rules& rules) {
  try {
    const auto violation = find_violation(call, rules);
    if (!violation) return std::nullopt;
    return Finding{
        Flag::schema, Verdict::reject,
        "The result breaks its schema: " + one_line(redact(replaced(*violation, "<root>", "result")), 300)};
  } catch (const std::runtime_error& error) {
    return Finding{Flag::schema, Verdict::needs_human,
                   fmt::format("The result could not be held to its schema: {}.", redact(error.what()))};
  }
}

}  // namespace readback::review
