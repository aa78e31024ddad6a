#pragma once

#include <deque>
#include <functional>
#include <shared_mutex>
#include <string>
#include <thread>
#include <vector>

#include "api/gate.hpp"
#include "api/throttle.hpp"
#include "base/mailbox.hpp"
#include "base/mode.hpp"
#include "net/http_server.hpp"

namespace readback {

// A commit that a request waits for.
struct PendingCommit {
  Commit commit;
  HttpServer::Respond respond;
};

// The reply to the exception that is being handled.
HttpResponse reply_to_failure();

// Runs it in a transaction of its own, and answers. False when it was refused or failed.
bool commit_alone(Database& database, PendingCommit& pending);

// Listens, and gets each request to the thread that it needs: quick routes run on the network's, others on a
// reader with a connection of its own, and commits wait for the writer. So a slow page of the console, a
// password or a verification never delays an alert.
class Front {
 public:
  struct Options {
    std::string address;
    std::uint16_t port = 0;
    Mode mode = Mode::sandbox;
    std::string database_location;  // Empty when every route is quick.

    std::function<HttpResponse(const HttpRequest&)> other_pages;  // For a GET that no route has. May be null.
    std::function<void()> wake_writer;
    std::function<void(int status)> on_reply;  // May be null.
    HttpServer::Upgrade upgrade;
  };

  Front(Routes routes, const Gate& gate, Options options);
  // Requests that wait for the writer by then get no reply.
  ~Front();

  std::string url() const { return server_.url(); }

  // For the writer. Each `respond` must be called after its commit.
  std::deque<PendingCommit> take_commits() { return commits_.take_all(); }

  // Handlers hold this shared while they run, so whoever holds it alone may change what they read.
  std::shared_mutex& settings_lock() { return settings_lock_; }

 private:
  struct PendingCall {
    const Route* route;
    ApiCall call;
    HttpServer::Respond respond;
  };

  void receive(HttpRequest request, HttpServer::Respond respond);
  Answer answer_to(PendingCall& pending);
  void pass_on(Answer answer, PendingCall& pending);
  void read(const std::stop_token& stop);
  HttpResponse finished(HttpResponse response) const;

  Routes routes_;
  const Gate& gate_;
  Options options_;
  std::shared_mutex settings_lock_;
  RateLimit rate_limit_;
  Mailbox<PendingCall> reads_;
  Mailbox<PendingCommit> commits_;
  std::vector<std::jthread> readers_;
  HttpServer server_;
};

}  // namespace readback
