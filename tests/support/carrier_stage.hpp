#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "net/http_server.hpp"
#include "sandbox/fake_calle.hpp"

namespace readback {

HttpResponse calle_error(int status, const std::string& code, const Json& details = Json::object());

inline bool is_create(const HttpRequest& request) {
  return request.method == "POST" && request.url == "/v2/calls";
}

// The fake CALL-E on a loopback port, with room for a test to get between it and the client.
class CarrierStage {
 public:
  // Gets each request, and the way to pass it on. No response drops the connection.
  using PassOn = std::function<std::optional<HttpResponse>()>;
  using Meddler = std::function<std::optional<HttpResponse>(const HttpRequest&, const PassOn&)>;

  CarrierStage(const std::string& database_path, const std::vector<ScriptedPerson>& people,
               const Clock& clock, FakeCalle::Options options, Meddler meddler);
  ~CarrierStage();

  std::string url() const { return server_.url(); }
  std::vector<HttpRequest> requests();

  Cast cast;
  FakeCalle calle;

 private:
  Meddler meddler_;
  std::mutex mutex_;
  std::vector<HttpRequest> requests_;
  HttpServer server_;
};

}  // namespace readback
