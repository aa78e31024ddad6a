#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "carriers/carrier_settings.hpp"
#include "net/http_server.hpp"
#include "sandbox/fake_calle.hpp"
#include "sandbox/fake_mcp.hpp"
#include "sandbox/sandbox_clock.hpp"
#include "sandbox/twilio/fake_twilio.hpp"

namespace readback {

// All that stands in for the outside world: a clock, and fake carriers on a loopback port.
class Sandbox {
 public:
  static constexpr const char* file_name = "sandbox.db";

  // Its state is kept in `directory`.
  Sandbox(const std::filesystem::path& directory, const std::vector<ScriptedPerson>& people,
          const CarrierSettings& settings, Instant start)
      : clock(directory / file_name, start),
        cast(people),
        calle(directory / file_name, cast, clock, {.lines = settings.calle.limits.concurrency}),
        twilio(settings.twilio
                   ? std::make_unique<FakeTwilio>(directory / file_name, cast, calle, clock, *settings.twilio)
                   : nullptr),
        server_("127.0.0.1", 0, [this](const HttpRequest& request, const HttpServer::Respond& respond) {
          try {
            respond(twilio && request.url.starts_with(twilio_api_version) ? twilio->handle(request)
                                                                          : calle.handle(request));
          } catch (const std::runtime_error&) {
            // It looks guests up in our database, which may be down.
            respond(HttpResponse{503});
          }
        }) {}

  CarrierAccounts accounts() const {
    return {CalleAccount{server_.url(), FakeCalle::key, McpAccount{server_.url() + "/mcp", fake_mcp_token}},
            TwilioAccount{server_.url(), FakeTwilio::account_sid, FakeTwilio::token}};
  }

  std::string url() const { return server_.url(); }

  // How long one second of a new call lasts.
  void set_second(Duration second) {
    calle.set_second(second);
    if (twilio) twilio->set_second(second);
  }

  SandboxClock clock;
  Cast cast;
  FakeCalle calle;
  const std::unique_ptr<FakeTwilio> twilio;  // Null without [twilio].

 private:
  HttpServer server_;
};

}  // namespace readback
