#pragma once

#include <functional>
#include <optional>
#include <string>

#include "api/front.hpp"
#include "app/service/housekeeping.hpp"
#include "app/service/monitor.hpp"
#include "app/station.hpp"
#include "app/voice_line.hpp"
#include "appointments/routes/routes.hpp"
#include "appointments/sync/keeper.hpp"
#include "oncall/routes.hpp"
#include "outreach/routes.hpp"
#include "probe/scheduler.hpp"
#include "review/desk/routes.hpp"
#include "store/watcher.hpp"

namespace readback {

// A station that stays: it takes alerts and the console's requests, and its one writing thread commits as
// many of them as have come with each step of the engine.
class Service {
 public:
  struct Options {
    ListenAddress listen;
    std::optional<int> max_calls;
    bool public_showing = false;
    // Throws BadInput when the new one is not valid.
    std::function<Configuration()> reload;
    // Runs in each of the writer's transactions.
    std::function<void()> each_round;
  };

  // Listens from here on.
  Service(Station& station, AlertSources sources, Options options);

  std::string url() const { return front_.url(); }
  // The one-time link that makes the first admin. Nothing once there is a user.
  std::optional<std::string> setup_link() const;

  // Until SIGTERM or SIGINT.
  void run();

 private:
  Routes routes();
  // The sandbox's Twilio has a door of its own, since its token is no secret.
  bool answers_twilio() const;
  void surviving(const std::function<void()>& work);
  // Returns when to run the next.
  Instant run_round();
  void commit_alone(PendingCommit& pending);
  bool in_a_storm(std::size_t arriving);
  Instant step_with(const std::function<void()>& store, std::int64_t admissions, bool may_wait);
  void page_for_probe(const probe::Schedule& probe, const std::string& failure);
  void reload();

  Station& station_;
  Office& office_;
  Options options_;
  std::string setup_token_;
  AlertSources sources_;
  std::atomic<std::int64_t> backlog_ = 0;
  Gate gate_;
  Site site_;
  OnCallSite oncall_;
  PracticeSite practice_;
  outreach::OutreachSite outreach_;
  review::ReviewSite review_;
  VoiceLine voice_;
  CalendarKeeper calendar_;
  Monitor monitor_;
  Housekeeping housekeeping_;
  StoreWatcher watcher_;
  Instant window_start_;
  std::size_t arrived_in_window_ = 0;
  std::size_t arrived_in_last_window_ = 0;
  Instant last_step_;
  Instant next_look_around_;
  std::atomic<bool> storm_ = false;
  std::optional<AnsweringLock> answering_;
  probe::Scheduler probes_;
  Front front_;
};

// Prints where the service is: as a line of JSON, or for a person.
void announce(const std::string& url, Mode mode, const std::optional<std::string>& link, bool json);

}  // namespace readback
