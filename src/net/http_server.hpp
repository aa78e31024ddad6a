#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "net/http.hpp"

namespace readback {

// Serves HTTP/1.1 on a thread of its own, from construction to destruction.
class HttpServer {
 public:
  // Answers a request, once, from any thread. No response closes the connection instead.
  using Respond = std::function<void(std::optional<HttpResponse>)>;
  // Runs on the server's thread.
  using Handler = std::function<void(HttpRequest, Respond)>;

  // Takes over the connections that ask for a WebSocket at `path`. It runs on the server's thread.
  struct Upgrade {
    std::string path;
    std::function<void(HttpRequest, int descriptor)> take;
  };

  // Port 0 takes any free one. Throws BadInput when the address cannot be listened on.
  HttpServer(const std::string& address, std::uint16_t port, Handler handler, Upgrade upgrade = {});
  ~HttpServer();

  // "http://127.0.0.1:8080"
  std::string url() const;

  // No handler runs after this. Every `Respond` must be destroyed before the server is.
  void stop();

 private:
  struct Listener;
  std::unique_ptr<Listener> listener_;
};

bool is_ip_address(const std::string& text);

}  // namespace readback
