#pragma once

#include "support/sandboxed.hpp"

namespace readback {

// A station driven through its routes, with a clock that jumps. Every reply is held to the OpenAPI file.
class Routed : public Sandboxed {
 protected:
  struct Reply {
    int status = 0;
    Json body;
    std::string error() const { return text_member(member(body, "error"), "message"); }
  };

  // `path` starts below /api/v1. A string is sent as it is.
  Reply send(const std::string& method, const std::string& path, const Json& body = Json::object());
  // These fail the test unless the request is taken.
  Json must(const std::string& method, const std::string& path, const Json& body = Json::object());
  Json get(const std::string& path) { return must("GET", path); }
  // Scripts a call to somebody whom the configuration does not list.
  void says(const std::string& name, const std::string& call) {
    configuration += fmt::format("\n[[sandbox.calls]]\nname = \"{}\"\n{}\n", name, call);
  }

  std::string language = "en";
};

}  // namespace readback
