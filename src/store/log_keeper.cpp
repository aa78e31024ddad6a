#include "store/log_keeper.hpp"

#include "base/log.hpp"
#include "store/database.hpp"

namespace readback {

LogKeeper::LogKeeper(const std::string& database_path)
    : thread_([database_path](const std::stop_token& stop) {
        try {
          Database database(database_path);
          while (!stop.stop_requested()) {
            database.run_script("PRAGMA wal_checkpoint(PASSIVE)");
            std::this_thread::sleep_for(100ms);
          }
        } catch (const std::exception& error) {
          // Commits then do it themselves, when the log has grown.
          log_event(LogLevel::warning, "store.log_keeper_stopped", {{"cause", error.what()}});
        }
      }) {}

}  // namespace readback
