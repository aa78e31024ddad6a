#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "calls/calle_call.hpp"
#include "carriers/carrier.hpp"
#include "net/http.hpp"

// CALL-E's two other records of a call: its events feed, and its MCP server.
namespace readback {

// `events` is nothing when they could not be read.
OtherRecord record_from_events(const std::optional<std::vector<CalleEvent>>& events,
                               const CallTicket& ticket);

struct McpAccount {
  std::string url;
  std::string token;
};

void read_over_mcp(Transport& transport, const McpAccount& account, const CallTicket& ticket,
                   std::function<void(OtherRecord)> done);

}  // namespace readback
