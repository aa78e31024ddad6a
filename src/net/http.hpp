#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/time.hpp"

namespace readback {

// Names are in lower case.
using HttpHeaders = std::map<std::string, std::string, std::less<>>;

inline std::string header(const HttpHeaders& headers, std::string_view name) {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string() : found->second;
}

struct HttpRequest {
  std::string method = "GET";
  std::string url;  // Whole for a client; from the path on for a server.
  HttpHeaders headers;
  std::string body;
  std::string peer;        // For a server: the address that it came from.
  bool too_large = false;  // For a server: the body was past the limit, and nothing else is known.
  // For a client: asked once it is connected. If it is false or throws, nothing is sent. May be null.
  std::function<bool()> may_send;
};

struct HttpResponse {
  int status = 200;
  HttpHeaders headers;
  std::string body;
};

// What came of a request. With no response, it matters most whether the other side may have acted on it.
struct HttpResult {
  bool succeeded() const { return response && response->status / 100 == 2; }
  bool worth_trying_again() const;
  // For a message: the status, or why there is none.
  std::string trouble() const;
  // From a header that gives seconds.
  std::optional<Duration> wait_asked_in(std::string_view header_name = "retry-after") const;

  std::optional<HttpResponse> response;
  bool may_have_arrived = true;
  std::string failure;
};

// The way out to the network. One thread uses it.
class Transport {
 public:
  virtual ~Transport() = default;

  // Sends once, and never again by itself. `done` is called from a later `wait`.
  virtual void send(HttpRequest request, Duration timeout, std::function<void(HttpResult)> done) = 0;

  // Returns when a request has ended or `most` has passed.
  virtual void wait(Duration most) = 0;

  virtual bool busy() const = 0;
};

}  // namespace readback
