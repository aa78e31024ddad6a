#include "net/mcp_client.hpp"

#include <fmt/core.h>

#include <memory>
#include <sstream>

#include "base/text.hpp"

namespace readback {
namespace {

constexpr const char* mcp_protocol = "2025-11-25";
constexpr Duration mcp_timeout = 10s;

// The answer to a request comes alone, or as one event of a stream.
Json rpc_answer(const HttpResponse& response) {
  if (!header(response.headers, "content-type").starts_with("text/event-stream"))
    return parse_json_or_null(response.body);
  std::istringstream stream(response.body + "\n\n");
  std::string data;
  for (std::string line; std::getline(stream, line);) {
    if (line.starts_with("data:")) data += line.substr(5);
    if (!trimmed(line).empty()) continue;
    Json message = parse_json_or_null(std::exchange(data, ""));
    if (message.contains("result") || message.contains("error")) return message;
  }
  return nullptr;
}

McpResult tool_result(const Json& answer) {
  const Json& result = member(answer, "result");
  if (!result.is_object() || member(result, "isError") == true)
    return {.failure = "The MCP server answered with an error."};
  if (result.contains("structuredContent")) return {result["structuredContent"]};
  for (const Json& block : member(result, "content")) {
    if (Json content = parse_json_or_null(text_member(block, "text")); content.is_object())
      return {std::move(content)};
  }
  return {.failure = "The MCP server's answer holds no data."};
}

class McpSession : public std::enable_shared_from_this<McpSession> {
 public:
  McpSession(Transport& transport, McpCall call, std::function<void(McpResult)> done)
      : transport_(transport), call_(std::move(call)), done_(std::move(done)) {}

  void start() {
    const Json hello{{"protocolVersion", mcp_protocol},
                     {"capabilities", Json::object()},
                     {"clientInfo", {{"name", "readback"}, {"version", "1"}}}};
    post({{"id", 1}, {"method", "initialize"}, {"params", hello}}, &McpSession::on_initialized);
  }

 private:
  void on_initialized(const HttpResponse& response) {
    session_id_ = header(response.headers, "mcp-session-id");
    post({{"method", "notifications/initialized"}}, &McpSession::on_ready);
  }

  void on_ready(const HttpResponse& /*accepted*/) {
    post({{"id", 2},
          {"method", "tools/call"},
          {"params", {{"name", call_.tool}, {"arguments", call_.arguments}}}},
         &McpSession::on_answer);
  }

  void on_answer(const HttpResponse& response) { done_(tool_result(rpc_answer(response))); }

  void post(Json message, void (McpSession::*then)(const HttpResponse&)) {
    message["jsonrpc"] = "2.0";
    HttpRequest request{"POST",
                        call_.url,
                        {{"authorization", "Bearer " + call_.token},
                         {"content-type", "application/json"},
                         {"accept", "application/json, text/event-stream"},
                         {"mcp-protocol-version", mcp_protocol}},
                        to_line(message)};
    if (!session_id_.empty()) request.headers["mcp-session-id"] = session_id_;
    transport_.send(
        std::move(request), mcp_timeout, [self = shared_from_this(), then](const HttpResult& result) {
          if (result.succeeded()) {
            ((*self).*then)(*result.response);
          } else {
            self->done_({.failure = fmt::format("The MCP server could not be asked: {}.", result.trouble()),
                         .worth_asking_again = result.worth_trying_again()});
          }
        });
  }

  Transport& transport_;
  McpCall call_;
  std::function<void(McpResult)> done_;
  std::string session_id_;
};

}  // namespace

void call_mcp_tool(Transport& transport, McpCall call, std::function<void(McpResult)> done) {
  std::make_shared<McpSession>(transport, std::move(call), std::move(done))->start();
}

}  // namespace readback
