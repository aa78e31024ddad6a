#pragma once

#include <thread>

#include "api/route.hpp"
#include "base/mailbox.hpp"
#include "probe/history.hpp"
#include "probe/schedule.hpp"

namespace readback::probe {

// Runs a service's probes when they are due, one at a time, on a thread of its own.
class Scheduler {
 public:
  Scheduler(std::vector<Schedule> schedules, Database& writer, std::filesystem::path data_directory,
            Mode mode);

  // Throws BadInput when a scenario cannot be read. Each is read again for every run.
  void start(const OwnService& own);
  // A run under way hangs up and clears up, for which the service must still answer. It is not kept.
  void ask_to_stop() { thread_.request_stop(); }
  bool is_running() const;

  // Fires or resolves the alert of a probe that has a ladder. `failure` is empty for a pass.
  using Page = std::function<void(const Schedule&, const std::string& failure)>;

  // Inside the writer's transaction: stores the runs that have ended. `committed` must follow its commit.
  void record(const Page& page);
  void committed() { unstored_.clear(); }

  void add_routes(Routes& routes);

 private:
  struct Probe {
    Schedule schedule;
    Instant due;
    bool is_running = false;
  };

  void work(const std::stop_token& stop, const OwnService& own);
  Probe* wait_for_one(const std::stop_token& stop);
  Answer list_probes(const ApiCall& call) const;
  Answer run_now(const ApiCall& call);

  Database& writer_;
  const std::filesystem::path directory_;
  const Mode mode_;
  mutable std::mutex mutex_;
  std::condition_variable_any hurried_;
  std::vector<Probe> probes_;
  using Ended = std::pair<const Schedule*, History::Entry>;
  Mailbox<Ended> ended_;
  std::deque<Ended> unstored_;
  std::jthread thread_;
};

// Adds its name to an inbox item that is about a probe.
void describe_probe_item(const std::string& case_id, Json& item);

}  // namespace readback::probe
