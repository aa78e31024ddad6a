#pragma once

#include <map>
#include <mutex>
#include <string>

#include <unordered_map>
#include "base/time.hpp"

namespace readback {

// Slows guessing down: after some tries under a key, each next one must wait twice as long, up to a quarter
// of an hour. Any thread may use it.
class Throttle {
 public:
  explicit Throttle(int free_tries) : free_tries_(free_tries) {}

  // Counts a try before it is checked, so that many at once gain nothing. Throws a 429 while the key must
  // wait.
  void count(const std::string& key, Instant now);
  void forgive(const std::string& key);

 private:
  struct Tries {
    int count = 0;
    Instant latest;
  };

  int free_tries_;
  std::mutex mutex_;
  std::map<std::string, Tries> tries_;
};

// Holds each address to a rate of requests, after a burst. One thread uses it.
class RateLimit {
 public:
  // Throws a 429.
  void count(const std::string& address, Instant now);

 private:
  // When each would be done, at the rate.
  std::unordered_map<std::string, std::chrono::sys_time<std::chrono::microseconds>> paid_until_;
  Instant next_tidying_;
};

}  // namespace readback
