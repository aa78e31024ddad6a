#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "engine/casework.hpp"

namespace readback {

struct ChoreResult {
  enum class Fate { done, try_again, hopeless };

  Fate fate = Fate::done;
  std::string trouble;
  std::optional<Duration> retry_after;
  std::function<void()> apply;  // Runs in the transaction that removes a chore that is done.
};

// Does the outbox's chores at least once. Unless a kind asks for more, it does one of each at a time and in
// order, so that a destination which is down gets one request now and then, and holds up no other.
class Courier {
 public:
  using Done = std::function<void(ChoreResult)>;
  // Runs outside any transaction, and calls `done` once.
  using Handler = std::function<void(const Chore&, Done)>;

  Courier(Casework& casework, std::string run_id) : casework_(casework), run_id_(std::move(run_id)) {}

  // Chores of a kind with no handler wait for a run that has one.
  void handle(const std::string& kind, Handler handler, int at_once = 1);

  // Inside a transaction: takes in results and leases what is due. True when there was a result.
  bool prepare(Instant now);
  // After its commit. True when a chore has ended already, and waits for the next `prepare`.
  bool send();

  bool is_busy() const;
  // Those under way are done again when their leases run out.
  void forget_requests();

  // When there is next something to do.
  Instant next_due() const { return next_due_; }

 private:
  struct Route {
    Handler handler;
    int at_once = 1;
    std::vector<Chore> to_send;
    std::set<std::int64_t> in_flight;
    std::map<std::int64_t, ChoreResult> results;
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
