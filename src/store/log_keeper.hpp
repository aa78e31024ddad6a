#pragma once

#include <string>
#include <thread>

namespace readback {

// Copies a database's write-ahead log into it from a thread of its own, so that no commit has to stop for
// that.
class LogKeeper {
 public:
  explicit LogKeeper(const std::string& database_path);

 private:
  std::jthread thread_;
};

}  // namespace readback
