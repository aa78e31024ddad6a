#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "oncall/settings.hpp"
#include "store/database.hpp"

namespace readback {

// Who is on call: the configuration's schedules, with the overrides and imported shifts in the database.
class Rota {
 public:
  // `database` is null where there is none yet.
  Rota(Database* database, const OnCallSettings& settings, const People& people)
      : database_(database), settings_(settings), people_(people) {}

  std::vector<Shift> timeline(const Schedule& schedule, Instant from, Instant until) const;

  // Whom a rung, which names a schedule or a person, stands for at `time`. Null for nobody.
  const Person* holder(const std::string& rung, Instant time) const;

  // A sentence for each schedule that has nobody on call at some time in the next two weeks.
  std::vector<std::string> gap_warnings(Instant now) const;

  // Returns its id.
  std::int64_t add(const std::string& schedule, const Shift& shift, bool fetched = false);
  bool remove_override(std::int64_t id);
  // Shifts that were `fetched` from the schedule's own calendar count only while it has one.
  void replace_imported(const std::string& schedule, const std::vector<Shift>& shifts, bool fetched);

 private:
  Database* database_;
  const OnCallSettings& settings_;
  const People& people_;
};

}  // namespace readback
