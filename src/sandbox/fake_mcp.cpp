#include "sandbox/fake_mcp.hpp"

namespace readback {

HttpResponse answer_mcp(const HttpRequest& request,
                        const std::function<std::optional<Json>(const std::string&)>& find_call) {
  constexpr const char* session = "sandbox-session";
  if (header(request.headers, "authorization") != std::string("Bearer ") + fake_mcp_token)
    return {.status = 401};
  const Json message = parse_json_or_null(request.body);
  const std::string method = text_member(message, "method");
  const Json& parameters = member(message, "params");
  const auto answer = [&](const Json& result) {
    return to_line({{"jsonrpc", "2.0"}, {"id", member(message, "id")}, {"result", result}});
  };

  if (method == "initialize") {
    return {200,
            {{"content-type", "application/json"}, {"mcp-session-id", session}},
            answer({{"protocolVersion", member(parameters, "protocolVersion")},
                    {"capabilities", {{"tools", Json::object()}}}})};
  }
  if (header(request.headers, "mcp-session-id") != session) return {.status = 400};
  if (!message.contains("id")) return {.status = 202};

  const bool is_get_call = method == "tools/call" && text_member(parameters, "name") == "get_call";
  const auto call =
      is_get_call ? find_call(text_member(member(parameters, "arguments"), "call_id")) : std::nullopt;
  const Json result =
      call ? Json{{"content", Json::array()}, {"structuredContent", {{"call", *call}}}}
           : Json{{"content", {{{"type", "text"}, {"text", "Not found."}}}}, {"isError", true}};
  return {
      200, {{"content-type", "text/event-stream"}}, "event: message\r\ndata: " + answer(result) + "\r\n\r\n"};
}

}  // namespace readback
