#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <vector>

#include "net/http_client.hpp"
#include "net/http_server.hpp"
#include "support/program.hpp"

namespace readback {

void expect_as_documented(const HttpRequest& request, const HttpResponse& response);

// Waits, for up to half a minute, until `condition` holds.
bool eventually(const std::function<bool()>& condition);

HttpResult exchange(HttpRequest request);

// Somebody else's server, which keeps what it is sent.
class Listener {
 public:
  using Answer = std::function<std::optional<HttpResponse>(const HttpRequest&, std::size_t earlier)>;
  explicit Listener(Answer answer = nullptr);

  std::string url() const { return server_.url(); }
  std::vector<HttpRequest> requests();

 private:
  std::mutex mutex_;
  std::vector<HttpRequest> requests_;
  HttpServer server_;
};

// `readback serve`, whose every reply is held to the OpenAPI file and searched for phone numbers.
class Served : public Program {
 protected:
  static constexpr const char* admin_token = "admin-token";

  struct Reply {
    int status = 0;
    Json body;
    HttpResponse raw;
  };

  Served() { variables["READBACK_TOKEN"] = admin_token; }
  void TearDown() override;

  void serve(std::vector<std::string> flags = {"--sandbox"});
  void launch(std::vector<std::string> arguments);
  void signal(int number) const;
  Ran stop(int signal_number);
  std::string log() const;

  static HttpHeaders bearing(const std::string& token) { return {{"authorization", "Bearer " + token}}; }
  Reply send(const std::string& method, const std::string& path, const std::string& body,
             HttpHeaders headers);
  Reply get(const std::string& path) { return send("GET", path, "", bearing(admin_token)); }
  Reply post(const std::string& path, const Json& body = Json::object()) {
    return send("POST", path, to_line(body), bearing(admin_token));
  }

  Json incidents(const std::string& query = "") { return get("/api/v1/incidents" + query).body; }
  // The newest incident, once it has `status` and, if it is owned, its second look.
  Json await(const std::string& status);
  Json fire(const std::string& title, const std::string& status = "owned");

  std::string url;
  Json link;

 private:
  std::optional<Started> service_;
};

}  // namespace readback
