#include "store/watcher.hpp"

#include "store/database.hpp"

namespace readback {

StoreWatcher::StoreWatcher(const std::string& location, std::function<void()> wake)
    : thread_([location, on_news = std::move(wake)](const std::stop_token& stop) {
        std::optional<Database> database;
        while (!stop.stop_requested()) {
          try {
            if (!database) database.emplace(location);
            if (database->keep_watch()) on_news();
          } catch (const std::exception&) {
            // The writer reports what is wrong, and does without us meanwhile.
            std::this_thread::sleep_for(250ms);
          }
        }
      }) {}

}  // namespace readback
