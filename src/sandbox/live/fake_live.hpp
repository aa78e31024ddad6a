#pragma once

#include <set>
#include <thread>

#include "net/gemini_account.hpp"
#include "net/http_server.hpp"
#include "net/web_socket.hpp"
#include "sandbox/live/repertoire.hpp"

namespace readback {

// Gemini Live on a loopback port. It says what it is cued to say, answers when the caller falls silent, and
// lets itself be interrupted. It closes a session that breaks the contract.
class FakeLive {
 public:
  // `greetings` are texts with their locales, to have ready.
  FakeLive(const std::vector<LiveExchange>& exchanges, const std::map<std::string, std::string>& greetings);
  ~FakeLive();

  GeminiAccount account() const { return {key, server_.url()}; }

 private:
  static constexpr const char* key = "sandbox-key";
  class Session;

  Repertoire repertoire_;
  EventLoop loop_;
  std::set<std::shared_ptr<Session>> sessions_;
  HttpServer server_;
  std::jthread thread_;
};

}  // namespace readback
