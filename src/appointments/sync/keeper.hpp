#pragma once

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <thread>

#include "api/route.hpp"
#include "appointments/sync/sync.hpp"

namespace readback {

// Keeps the book and its calendar in step, on a thread of its own, so that a slow calendar delays no call. It
// does nothing when no calendar is configured.
class CalendarKeeper {
 public:
  struct Options {
    std::filesystem::path data_directory;
    std::string database_location;
    Mode mode = Mode::sandbox;
    std::string public_url;  // May be empty.
  };

  CalendarKeeper(AppointmentSettings settings, const Clock& clock, Options options);
  ~CalendarKeeper();

  void add_routes(Routes& routes);

 private:
  void run();
  void wake();
  Answer status(const ApiCall& call) const;
  Answer start_consent(const ApiCall& call);
  Answer finish_consent(const ApiCall& call);
  const CalendarSettings& calendar() const;

  const AppointmentSettings settings_;
  const Clock& clock_;
  const Options options_;
  std::mutex mutex_;
  std::condition_variable woken_;
  bool asked_ = true;
  std::optional<Consent> consent_;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace readback
