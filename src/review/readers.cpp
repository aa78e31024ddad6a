#include "review/readers.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "base/embedded.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "review/calle_shapes.hpp"

namespace readback {
std::span<const EmbeddedFile> call_mapping_files();
}

namespace readback::review {
namespace {

const char* mapping_for(const Json& value) {
  const Json& call = value.contains("event") ? member(value, "call") : value;
  if (call.contains("call_id") && (call.contains("call_status") || call.contains("transcript_object")))
    return "retell";
  const bool is_vapi = value.contains("orgId") || value.contains("endedReason") ||
                       value.contains("artifact") || member(value, "message").contains("type");
  return is_vapi ? "vapi" : nullptr;
}

// What a webhook, a JSON-RPC reply or a page of a list holds. Null when `value` is none of them.
Json* contents_of(Json& value) {
  if (value.contains("jsonrpc") && value.contains("result")) return &value["result"];
  for (const char* key : {"structuredContent", "data", "call", "calls", "items", "results"}) {
    if (member(value, key).is_structured()) return &value[key];
  }
  const Json& blocks = member(value, "content");
  if (member(value, "isError") == true || !blocks.is_array() || blocks.empty()) return nullptr;
  Json inside = parse_json_or_null(text_member(blocks[0], "text"));
  return inside.is_object() ? &(value["content"] = std::move(inside)) : nullptr;
}

[[noreturn]] void refuse_shape(const Json& value) {
  if (const std::string code = text_member(member(value, "error"), "code"); !code.empty())
    throw BadInput(
        fmt::format("holds no call: it is the carrier's refusal of a request ({})", one_line(code, 60)));
  if (member(value, "isError") == true) throw BadInput("holds no call: it is an MCP tool's error");
  if (value.contains("task") && value.contains("result_schema"))
    throw BadInput("holds no call: it is a request to place one");
  if (value.contains("call_id") && value.contains("details"))
    throw BadInput("holds no call: it is one event of a call; give the call itself");
  throw BadInput("holds no call in a format that is known; for another, give a mapping");
}

Json parse_piece(const JsonPiece& piece) {
  try {
    return parse_json(piece.text, piece.file, piece.line);
  } catch (const BadInput&) {
    // Recognition can leave half an emoji, and that is no reason to pass over a call.
    return parse_json(with_characters_mended(piece.text), piece.file, piece.line);
  }
}

}  // namespace

std::optional<MappingText> built_in_call_mapping(std::string_view name) {
  const std::string file = fmt::format("{}.jq", name);
  const auto program = find_embedded(call_mapping_files(), file);
  return program ? std::optional(MappingText{std::string(*program), file}) : std::nullopt;
}

CallReader::CallReader(const std::optional<MappingText>& mapping) {
  if (mapping) chosen_.emplace(mapping->program, mapping->source);
}

CallReader::Found CallReader::read(const JsonPiece& piece) {
  Found found;
  const std::string place = fmt::format("{}:{}", piece.file, piece.line);
  try {
    if (!piece.fault.empty())
      throw BadInput(piece.file.empty() ? piece.fault : fmt::format("{}: {}", place, piece.fault));
    Json value = parse_piece(piece);
    read_value(value, piece.text, place, found);
  } catch (const BadInput& error) {
    found.problems.emplace_back(error.what());
  }
  for (CallRecord& call : found.calls) {
    if (!call.id.empty()) continue;
    call.id = std::filesystem::path(piece.file).stem();
    if (piece.line > 1) call.id += fmt::format(":{}", piece.line);
  }
  return found;
}

void CallReader::read_value(Json& value, std::string_view text, const std::string& place, Found& found) {
  try {
    if (chosen_) return read_mapped(*chosen_, text, found);
    if (value.is_array()) {
      for (std::size_t index = 0; index < value.size(); ++index)
        read_value(value[index], "", fmt::format("{}: item {}", place, index + 1), found);
    } else if (const char* name = mapping_for(value)) {
      const MappingText mapping = built_in_call_mapping(name).value();
      read_mapped(built_in_.try_emplace(name, mapping.program, mapping.source).first->second,
                  text.empty() ? to_line(value) : text, found);
    } else if (auto call = read_calle_shape(value)) {
      found.calls.push_back(*std::move(call));
    } else if (Json* contents = contents_of(value)) {
      read_value(*contents, "", place, found);
    } else {
      refuse_shape(value);
    }
  } catch (const BadInput& error) {
    found.problems.push_back(fmt::format("{}: {}", place, error.what()));
  }
}

void CallReader::read_mapped(Mapping& mapping, std::string_view text, Found& found) {
  constexpr std::size_t most_calls = 100'000;
  Mapping::Output output = mapping.run(text, most_calls);
  for (Json& value : output.values) {
    std::optional<CallRecord> call = read_calle_shape(value);
    if (!call) throw BadInput("the mapping gave something without a status and a transcript");
    const std::string source = text_member(value, "source");
    const bool is_plain = source.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-") == std::string::npos;
    call->source = is_plain && !source.empty() && source.size() <= 30 ? source : "mapped";
    found.calls.push_back(*std::move(call));
  }
  if (!output.failure.empty()) throw BadInput("the mapping failed: " + one_line(output.failure, 200));
  if (output.values.empty()) throw BadInput("the mapping found no call");
}

}  // namespace readback::review
