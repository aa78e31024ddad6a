#include "app/mcp/server.hpp"

#include <fmt/format.h>

#include "app/error_text.hpp"
#include "app/mcp/tools.hpp"
#include "base/embedded.hpp"
#include "base/limits.hpp"
#include "base/lines.hpp"
#include "base/terminal.hpp"
#include "formats/json_schema.hpp"

namespace readback {

std::span<const EmbeddedFile> mcp_files();

namespace {

// The newest first. It has no handshake: each request names it.
constexpr std::array<std::string_view, 5> mcp_versions{"2026-07-28", "2025-11-25", "2025-06-18", "2025-03-26",
                                                       "2024-11-05"};

enum RpcCode {
  parse_error = -32'700,
  invalid_request = -32'600,
  method_not_found = -32'601,
  invalid_params = -32'602,
  unsupported_version = -32'022
};

struct RpcError : std::runtime_error {
  RpcError(RpcCode number, const std::string& message, Json details = nullptr)
      : std::runtime_error(message), code(number), data(std::move(details)) {}
  RpcCode code;
  Json data;
};

Json tool_result(const std::string& text, bool is_error) {
  return {{"content", {{{"type", "text"}, {"text", text}}}}, {"isError", is_error}};
}

class ToolInput {
 public:
  explicit ToolInput(Json schema) : schema_(std::move(schema)) {
    for (const auto& [name, form] : schema_["properties"].items()) forms_.try_emplace(name, form);
  }

  // One argument at a time, so that the message can name it and say what would do.
  void check(const Json& arguments) const {
    if (!arguments.is_object()) throw BadInput("arguments: must be an object");
    for (const std::string name : member(schema_, "required")) {
      if (!arguments.contains(name)) throw BadInput(name + ": is missing");
    }
    for (const auto& [name, value] : arguments.items()) {
      const auto form = forms_.find(name);
      if (form == forms_.end()) throw BadInput(one_line(name, 60) + ": is not an argument of this tool");
      if (form->second.violation(value))
        throw BadInput(fmt::format("{}: must fit {}", name, to_line(schema_["properties"][name])));
    }
  }

 private:
  Json schema_;
  std::map<std::string, JsonSchema> forms_;
};

class McpServer {
 public:
  explicit McpServer(const CommonOptions& common) : workspace_(common) {
    for (Json& tool : described_["tools"]) {
      tool["annotations"] = {{"readOnlyHint", true}, {"openWorldHint", false}};
      Json& input = tool["inputSchema"];
      input.update({{"type", "object"}, {"additionalProperties", false}});
      inputs_.try_emplace(tool["name"], input);
    }
  }

  // Null when no reply is due.
  Json reply_to(const Line& line) {
    try {
      if (line.too_long)
        throw BadInput(fmt::format("longer than {} MiB", limits::line_bytes / limits::mebibyte));
      const Json message = parse_json(line.text, "standard input", line.number);
      if (!message.is_array() || message.empty()) return reply_to(message);
      Json replies;
      for (const Json& one : message) {
        if (Json reply = reply_to(one); !reply.is_null()) replies.push_back(std::move(reply));
      }
      return replies;
    } catch (const BadInput& error) {
      return refusal(nullptr, {parse_error, error.what()});
    }
  }

 private:
  Json reply_to(const Json& message) {
    const Json& id = member(message, "id");
    if (!member(message, "method").is_string())
      return refusal(id, {invalid_request, "A request needs a method."});
    if (!message.contains("id")) return nullptr;
    try {
      return {
          {"jsonrpc", "2.0"}, {"id", id}, {"result", answer(message["method"], member(message, "params"))}};
    } catch (const RpcError& error) {
      return refusal(id, error);
    }
  }

  static Json refusal(const Json& id, const RpcError& error) {
    Json fault{{"code", error.code}, {"message", error.what()}};
    if (!error.data.is_null()) fault["data"] = error.data;
    return {{"jsonrpc", "2.0"}, {"id", id}, {"error", fault}};
  }

  Json answer(const std::string& method, const Json& params) {
    const std::string version =
        text_member(member(params, "_meta"), "io.modelcontextprotocol/protocolVersion");
    if (version.empty() && method != "server/discover") return result_of(method, params);
    if (!version.empty() && std::ranges::count(mcp_versions, version) == 0)
      throw RpcError(unsupported_version, "This protocol version is not supported.",
                     {{"supported", mcp_versions}, {"requested", version}});
    Json result = result_of(method, params);
    result.update(
        {{"resultType", "complete"}, {"_meta", {{"io.modelcontextprotocol/serverInfo", identity_}}}});
    if (method != "tools/call") result.update({{"ttlMs", 0}, {"cacheScope", "public"}});
    return result;
  }

  Json result_of(const std::string& method, const Json& params) {
    if (method == "tools/call") return call_tool(text_member(params, "name"), member(params, "arguments"));
    if (method == "tools/list") return {{"tools", described_["tools"]}};
    if (method == "ping") return Json::object();

    Json result{{"capabilities", {{"tools", Json::object()}}}, {"instructions", described_["instructions"]}};
    if (method == "server/discover") {
      result["supportedVersions"] = mcp_versions;
    } else if (method == "initialize") {
      const auto with_handshake = std::span(mcp_versions).subspan(1);
      const auto asked = std::ranges::find(with_handshake, text_member(params, "protocolVersion"));
      result["protocolVersion"] = asked != with_handshake.end() ? *asked : with_handshake.front();
      result["serverInfo"] = identity_;
    } else {
      throw RpcError(method_not_found, "There is no such method.");
    }
    return result;
  }

  // A wrong argument is a result, not a protocol error, so that the model can read it and try again.
  Json call_tool(const std::string& name, const Json& given) {
    const auto input = inputs_.find(name);
    if (input == inputs_.end()) throw RpcError(invalid_params, "There is no such tool.");
    try {
      const Json none = Json::object();
      const Json& arguments = given.is_null() ? none : given;
      input->second.check(arguments);
      Json report = run_tool(name, workspace_, arguments);
      Json result = tool_result(to_line(report), false);
      result["structuredContent"] = std::move(report);
      return result;
    } catch (const std::exception& error) {
      return tool_result(fmt::to_string(fmt::join(lines_to_show(error), "\n")), true);
    }
  }

  Workspace workspace_;
  Json described_ = parse_stored_json(mcp_files().front().text);
  const Json identity_{{"name", "readback"}, {"title", "Readback"}, {"version", READBACK_VERSION}};
  std::map<std::string, ToolInput> inputs_;
};

}  // namespace

ExitCode run_mcp(const CommonOptions& common) {
  McpServer server(common);
  const Terminal terminal(stdout);
  LineReader reader("-");
  for (LineBatch batch = reader.next(); !batch.lines.empty(); batch = reader.next()) {
    for (const Line& line : batch.lines) {
      if (const Json reply = server.reply_to(line); !reply.is_null()) terminal.print(to_line(reply) + "\n");
    }
  }
  return ExitCode::success;
}

}  // namespace readback
