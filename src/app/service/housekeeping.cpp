#include "app/service/housekeeping.hpp"

#include <algorithm>

#include "oncall/heartbeats.hpp"
#include "oncall/write_back.hpp"
#include "review/own_calls.hpp"

namespace readback {

void Housekeeping::record() {
  const Instant now = office_.clock.now();
  const Configuration& configuration = office_.configuration;
  for (const Notice& notice : std::exchange(notices_, {})) office_.casework.tell("", notice);
  if (now >= next_glance_) {
    Heartbeats(office_.database).check(configuration.oncall.heartbeats, office_.intake, now);
    review::file_own_calls(office_.database, configuration.judge, now);
    next_glance_ = now + 250ms;
  }
  for (const auto& [schedule, imported] : std::exchange(fetched_, {})) {
    if (imported.failure.empty()) office_.rota().replace_imported(schedule, imported.shifts, true);
    if (!imported.failure.empty())
      office_.casework.tell("", {"calendar", imported.failure + " (the shifts imported before still hold)"});
    for (const std::string& warning : imported.warnings) office_.casework.tell("", {"calendar", warning});
    next_gap_check_ = Instant();
  }
  if (now >= next_gap_check_ && next_fetch_ != Instant() && fetching_ == 0) warn_of_gaps(now);

  if (now >= next_erasing_) next_erasing_ = now + (erase_what_is_due(office_) ? 250ms : 1min);
  if (now >= next_tidying_) {
    office_.tidy();
    office_.keep_diary();
    next_tidying_ = now + 1min;
  }
  const auto interval = configuration.write_back.checkpoint_interval;
  if (interval && office_.destinations.webhook && now >= next_checkpoint_) {
    const std::int64_t head = office_.ledger.head().seq;
    if (std::exchange(checkpointed_, head) != head) queue_checkpoint(office_.casework, now);
    next_checkpoint_ = now + *interval;
  }
}

void Housekeeping::warn_of_gaps(Instant now) {
  next_gap_check_ = now + 1min;
  std::vector<std::string> gaps = office_.rota().gap_warnings(now);
  if (gaps.empty()) office_.casework.inbox.withdraw("", "gap", now);
  // One that an operator has closed does not come back every minute.
  for (const std::string& gap : gaps) {
    if (std::ranges::count(gaps_told_, gap) == 0) office_.casework.tell("", {"gap", gap});
  }
  gaps_told_ = std::move(gaps);
}

void Housekeeping::fetch() {
  const Instant now = office_.clock.now();
  if (now < next_fetch_) return;
  next_fetch_ = now + 15min;
  for (const auto& [id, schedule] : office_.configuration.oncall.schedules) {
    if (!has_calendar(schedule)) continue;
    ++fetching_;
    fetch_calendar(transport_, office_.mode, schedule, office_.configuration.people, now,
                   [this, schedule_id = id](ImportedShifts imported) {
                     --fetching_;
                     fetched_[schedule_id] = std::move(imported);
                   });
  }
}

}  // namespace readback
