#pragma once

#include "api/route.hpp"
#include "base/mode.hpp"
#include "line/call.hpp"
#include "net/http_server.hpp"

namespace readback::line {

inline constexpr const char* stream_path = "/line/stream";

// Answers calls for its tenants, on a thread of its own. At its end, the calls under way get their records.
class Line {
 public:
  struct Options {
    Mode mode = Mode::sandbox;
    GeminiAccount model;
    std::string twilio_token;  // Empty to take no webhooks.
    std::string public_url;    // Empty on loopback.
    std::filesystem::path directory;
    std::string database_location;
    std::string key_path;
  };

  // Prepares all that it can, so that the first call is like any other. Throws BadInput when it cannot.
  Line(LineSettings line_settings, Options line_options);
  ~Line();

  // For the server that listens for it.
  HttpServer::Upgrade upgrade();

  bool is_key_of(const Agent& agent, const std::string& secret) const;

  const LineSettings settings;
  const Options options;
  // For the probes of this process. It opens every synthetic tenant.
  const std::string probes_key = SystemRandom().id();
  const std::vector<Agent> agents;
  Tokens tokens;

 private:
  void sweep();

  std::map<std::string, std::string> keys_;  // By tenant.
  Keeper keeper_;
  EventLoop loop_;
  Exchange exchange_;
  std::jthread thread_;
};

// `line` may be null, for a service that has none. `writer` is used only inside a Commit.
void add_line_routes(Routes& routes, Line* line, Mode mode, Database& writer);

}  // namespace readback::line
