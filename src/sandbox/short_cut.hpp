#pragma once

#include <deque>
#include <functional>
#include <string>
#include <thread>

#include "base/mailbox.hpp"
#include "net/http_client.hpp"
#include "sandbox/fake_calle.hpp"

namespace readback {

// For bulk runs: carries the HTTP messages for the fake CALL-E in memory, to a thread that answers many with
// each commit. Any other request takes the network.
class ShortCut final : public Transport {
 public:
  // `url` is that of the sandbox's server.
  ShortCut(HttpClient& network, FakeCalle& calle, std::string url);

  void send(HttpRequest request, Duration timeout, std::function<void(HttpResult)> done) override;
  void wait(Duration most) override;
  bool busy() const override { return !waiting_.empty() || network_.busy(); }

 private:
  void answer(const std::stop_token& stop);

  HttpClient& network_;
  FakeCalle& calle_;
  const std::string url_;
  std::deque<std::function<void(HttpResult)>> waiting_;  // Results come in the order of their requests.
  Mailbox<HttpRequest> requests_;
  Mailbox<HttpResult> results_;
  std::jthread thread_;
};

}  // namespace readback
