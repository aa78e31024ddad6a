#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/job.hpp"
#include "store/database.hpp"

namespace readback {

// The cases table.
class Cases {
 public:
  explicit Cases(Database& database) : database_(database) {}

  void save(const Case& work, bool urgent);
  std::optional<Case> find(const std::string& id) const;

  // The ids of the cases that wait for a turn or a timer and are due, urgent ones first, then the oldest.
  std::vector<std::string> due(Next::Wait wait, Instant now) const;
  // The first moment after `now` at which another will be.
  Instant next_due(Instant now) const;

  // The ids of a job's cases, newest first.
  std::vector<std::string> newest(const std::string& job, int most) const;
  // Those whose id starts with `prefix`; two at most.
  std::vector<std::string> starting_with(const std::string& prefix) const;

 private:
  Database& database_;
};

}  // namespace readback
