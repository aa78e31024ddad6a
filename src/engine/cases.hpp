#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/job.hpp"
#include "store/database.hpp"

namespace readback {

// The cases table.
class Cases {
 public:
  struct Waiting {
    std::string id;
    std::string lane;
    Instant due;
    int priority = 0;
  };
  struct Listed {
    std::string id;
    std::int64_t serial = 0;  // Rises with each new case.
  };

  explicit Cases(Database& database) : database_(database) {}

  void save(const Case& work, bool urgent);
  std::optional<Case> find(const std::string& id) const;
  // Empty when there is no such case.
  std::string job_of(const std::string& id) const;

  // The first case of each lane, due or not: urgent ones first, then the oldest.
  std::vector<Waiting> lane_heads() const;
  // The ids of the due cases in a lane, oldest first.
  std::vector<std::string> due_in(const std::string& lane, Instant now, int most) const;

  std::vector<std::string> timers_due(Instant now, bool watches_too) const;
  Instant next_timer(Instant now) const;

  // A job's cases that have one of `statuses`, newest first.
  std::vector<Listed> newest(const std::string& job, const std::vector<std::string>& statuses,
                             std::int64_t before_serial, int most) const;
  std::map<std::string, std::int64_t> count_by_status(const std::string& job) const;
  std::int64_t count_since(const std::string& job, Instant since) const;
  // Those whose id starts with `prefix`; two at most.
  std::vector<std::string> starting_with(const std::string& job, const std::string& prefix) const;

  // After a restore. A held case dials nobody and keeps no timer. Until the release, new cases are held too
  // unless they are urgent, since campaigns make theirs from what was restored. Both return how many; the
  // second nothing without a hold.
  std::int64_t hold_all();
  std::optional<std::int64_t> release_all();
  bool is_held(const std::string& id) const;
  bool are_held() const;

 private:
  Database& database_;
};

}  // namespace readback
