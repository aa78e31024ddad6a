#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "oncall/settings.hpp"
#include "site/site.hpp"

namespace readback {

// How the service is doing: its log, /healthz, /metrics and /api/v1/status.
class Monitor {
 public:
  Monitor(const Site& site, const OnCallSettings& oncall, std::optional<int> max_calls);
  ~Monitor();

  void add_routes(Routes& routes);

  // Any thread.
  void count_reply(int status);

  // The writer says how each round ended.
  void round_succeeded();
  void round_failed(const std::string& cause);

  // And each transaction, since what it recorded is logged and counted only if it was committed.
  void log_what_was_recorded();
  void forget_what_was_recorded() { uncommitted_.clear(); }

 private:
  struct Counters;

  Json status(Database& database) const;
  HttpResponse health() const;
  HttpResponse metrics(Database& database);

  const Site& site_;
  const OnCallSettings& oncall_;
  std::optional<int> max_calls_;
  std::unique_ptr<Counters> counters_;
  std::vector<std::pair<std::string, Entry>> uncommitted_;
  std::atomic<Instant> last_commit_;
  std::atomic<bool> failing_ = false;
};

}  // namespace readback
