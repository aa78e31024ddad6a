#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "engine/casework.hpp"

namespace readback {

struct ChoreResult {
  enum class Fate { done, try_again, hopeless };

  Fate fate = Fate::done;
  std::string trouble;
  std::optional<Duration> retry_after;
  std::function<void()> apply;  // Runs in the transaction that removes a chore that is done.
};

// Does the outbox's chores at least once: one of each kind at a time and in order, so that a destination
// which is down gets one request now and then, and holds up no other.
class Courier {
 public:
  using Done = std::function<void(ChoreResult)>;
  // Runs outside any transaction, and calls `done` once.
  using Handler = std::function<void(const Chore&, Done)>;

  Courier(Casework& casework, std::string run_id) : casework_(casework), run_id_(std::move(run_id)) {}

  // Chores of a kind with no handler wait for a run that has one.
  void handle(const std::string& kind, Handler handler) { routes_[kind].handler = std::move(handler); }

  // Inside a transaction: takes in results and leases what is due. True when there was a result.
  bool prepare(Instant now);
  // After its commit. True when a chore has ended already, and waits for the next `prepare`.
  bool send();

  // When there is next something to do.
  Instant next_due() const { return next_due_; }

 private:
  struct Route {
    Handler handler;
    std::optional<Chore> to_send;
    bool in_flight = false;
    std::optional<ChoreResult> result;
  };

  void prepare(const std::string& kind, Route& route, Instant now);
  void conclude(Chore& chore, const ChoreResult& result, Instant now);
  bool has_results() const;

  Casework& casework_;
  std::string run_id_;
  std::map<std::string, Route> routes_;
  Instant next_due_ = never;
};

inline constexpr const char* delivery_notice = "delivery";

}  // namespace readback
