#pragma once

#include "app/configuration.hpp"
#include "app/data_directory.hpp"
#include "line/line.hpp"
#include "sandbox/live/fake_live.hpp"

namespace readback {

// The line, with the real model or the sandbox's.
class VoiceLine {
 public:
  // Throws BadInput when a key or a recording is missing.
  VoiceLine(const Configuration& configuration, const DataDirectory& data);

  // Null when the configuration has no tenants.
  line::Line* line() { return line_.get(); }
  HttpServer::Upgrade upgrade() { return line_ ? line_->upgrade() : HttpServer::Upgrade(); }

 private:
  std::optional<FakeLive> fake_model_;
  std::unique_ptr<line::Line> line_;
};

}  // namespace readback
