#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/json.hpp"
#include "net/http.hpp"

namespace readback {

inline constexpr const char* fake_mcp_token = "sandbox-mcp-token";

// CALL-E's MCP server, with the one tool that we use. `find_call` gives the Call under an id.
HttpResponse answer_mcp(const HttpRequest& request,
                        const std::function<std::optional<Json>(const std::string&)>& find_call);

}  // namespace readback
