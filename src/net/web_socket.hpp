#pragma once

#include <memory>
#include <string>

#include "net/event_loop.hpp"
#include "net/http.hpp"

namespace readback {

// One WebSocket, which belongs to its loop's thread. It goes on until it is closed, or its listener is gone.
class WebSocket {
 public:
  static constexpr int normal = 1000;
  static constexpr int against_policy = 1008;
  static constexpr int our_failure = 1011;

  struct Closing {
    bool was_open = false;
    int code = 0;       // The other side's close code, or the HTTP status that refused it. 0 for neither.
    std::string cause;  // It may be the other side's own words.
  };

  // Nothing is called from inside a call to the socket, or after `closed`.
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void opened(WebSocket& /*socket*/) {}
    virtual void heard(WebSocket& socket, std::string_view message) = 0;
    virtual void closed(WebSocket& socket, const Closing& closing) = 0;
  };

  virtual ~WebSocket() = default;

  // Messages wait until it is open. When too many wait, the connection is dropped.
  virtual void send(std::string message) = 0;
  // After the messages that wait. Nothing more is heard.
  virtual void close(int code = normal, const std::string& reason = "") = 0;
  // At once, with no goodbye.
  virtual void drop() = 0;
  virtual void send_binary_frames() = 0;
};

// `url` is ws:// or wss://, whose certificate is checked.
std::shared_ptr<WebSocket> open_web_socket(EventLoop& loop, const std::string& url,
                                           std::weak_ptr<WebSocket::Listener> listener,
                                           const HttpHeaders& headers = {});

// Answers `request`, which came on the connection `descriptor`, and takes that over.
std::shared_ptr<WebSocket> accept_web_socket(EventLoop& loop, const HttpRequest& request, int descriptor,
                                             std::weak_ptr<WebSocket::Listener> listener);

// Reads the trusted certificates, which the first wss:// would otherwise wait for.
void prepare_tls();

}  // namespace readback
