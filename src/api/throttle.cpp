#include "api/throttle.hpp"

#include <fmt/core.h>

#include "api/messages.hpp"

namespace readback {

void Throttle::count(const std::string& key, Instant now) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(tries_, [&](const auto& entry) { return now - entry.second.latest > 1h; });
  Tries& tries = tries_[key];
  if (tries.count >= free_tries_) {
    const Duration pause = std::min<Duration>(5s * (1 << std::min(tries.count - free_tries_, 8)), 15min);
    if (now < tries.latest + pause) {
      throw ApiError(429, fmt::format("Too many failed tries. Wait {} s.",
                                      whole_seconds(tries.latest + pause - now) + 1));
    }
  }
  tries = {tries.count + 1, now};
}

void Throttle::forgive(const std::string& key) {
  const std::scoped_lock lock(mutex_);
  tries_.erase(key);
}

}  // namespace readback
