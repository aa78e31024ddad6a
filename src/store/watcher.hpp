#pragma once

#include <functional>
#include <string>
#include <thread>

namespace readback {

// A service's thread for its store. With SQLite it copies the write-ahead log into the file, so that no
// commit has to stop for that. With PostgreSQL it calls `wake` when another node has changed something.
class StoreWatcher {
 public:
  StoreWatcher(const std::string& location, std::function<void()> wake);

 private:
  std::jthread thread_;
};

}  // namespace readback
