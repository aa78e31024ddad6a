#pragma once

#include <filesystem>
#include <vector>

#include "carriers/calle/client.hpp"
#include "net/http_server.hpp"
#include "sandbox/fake_calle.hpp"
#include "sandbox/fake_mcp.hpp"
#include "sandbox/sandbox_clock.hpp"

namespace readback {

// All that stands in for the outside world: a clock, and a fake carrier on a loopback port.
class Sandbox {
 public:
  static constexpr const char* file_name = "sandbox.db";

  // Its state is kept in `directory`.
  Sandbox(const std::filesystem::path& directory, std::vector<ScriptedPerson> people, int lines,
          Instant start)
      : clock(directory / file_name, start),
        calle(directory / file_name, std::move(people), clock, {.lines = lines}),
        server_("127.0.0.1", 0, [this](const HttpRequest& request, const HttpServer::Respond& respond) {
          respond(calle.handle(request));
        }) {}

  CalleAccount account() const {
    return {server_.url(), FakeCalle::key, McpAccount{server_.url() + "/mcp", fake_mcp_token}};
  }

  SandboxClock clock;
  FakeCalle calle;

 private:
  HttpServer server_;
};

}  // namespace readback
