#pragma once

#include <map>
#include <string>

#include "app/runtime.hpp"
#include "oncall/calendar_import.hpp"

namespace readback {

// What a service does by the clock: heartbeats, calendar feeds, gaps in schedules, retention, the diary
// and checkpoints.
class Housekeeping {
 public:
  Housekeeping(Office& office, Transport& transport) : office_(office), transport_(transport) {}

  // Inside the writer's transaction.
  void record();
  // Outside it.
  void fetch();

  // After a new configuration, everything is due.
  void hurry() { next_glance_ = next_fetch_ = next_gap_check_ = Instant(); }

  // For the inbox, with the next `record`.
  void tell(Notice notice) { notices_.push_back(std::move(notice)); }

 private:
  void warn_of_gaps(Instant now);

  Office& office_;
  Transport& transport_;
  Instant next_glance_, next_fetch_, next_gap_check_, next_checkpoint_, next_tidying_, next_erasing_;
  std::int64_t checkpointed_ = 0;
  int fetching_ = 0;
  std::map<std::string, ImportedShifts> fetched_;
  std::vector<std::string> gaps_told_;
  std::vector<Notice> notices_;
};

}  // namespace readback
