#pragma once

#include <functional>
#include <string>

#include "base/json.hpp"
#include "net/http.hpp"

namespace readback {

struct McpCall {
  std::string url;
  std::string token;
  std::string tool;
  Json arguments;
};

struct McpResult {
  Json content;         // Null on failure.
  std::string failure;  // In our words, not the server's.
  bool worth_asking_again = false;
};

// Calls one tool over MCP's Streamable HTTP, in a session of its own.
void call_mcp_tool(Transport& transport, McpCall call, std::function<void(McpResult)> done);

}  // namespace readback
