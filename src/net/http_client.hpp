#pragma once

#include <atomic>
#include <map>
#include <memory>

#include "net/http.hpp"

namespace readback {

// The real network, through libcurl. It follows no redirects.
class HttpClient final : public Transport {
 public:
  HttpClient();
  ~HttpClient() override;
  HttpClient(const HttpClient&) = delete;
  HttpClient& operator=(const HttpClient&) = delete;

  void send(HttpRequest request, Duration timeout, std::function<void(HttpResult)> done) override;
  void wait(Duration most) override;
  bool busy() const override { return !transfers_.empty(); }

  // Starts what has been sent, as far as it can without waiting.
  void flush();
  // Ends the current or the next `wait`. Any thread may call it.
  void wake();

 private:
  struct Transfer;
  // Moves every transfer on, and reports whether any ended.
  bool advance();

  void* multi_;
  std::atomic<bool> woken_ = false;
  std::map<void*, std::unique_ptr<Transfer>> transfers_;
};

}  // namespace readback
