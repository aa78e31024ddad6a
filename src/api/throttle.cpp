#include "api/throttle.hpp"

#include <fmt/core.h>

#include "api/messages.hpp"
#include "base/limits.hpp"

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

void RateLimit::count(const std::string& address, Instant now) {
  constexpr std::chrono::microseconds cost(1'000'000 / limits::requests_a_second);
  if (now >= next_tidying_) {
    std::erase_if(paid_until_,
                  [&](const auto& entry) { return entry.second <= now || entry.second > now + 1min; });
    next_tidying_ = now + 1s;
  }
  auto& until = paid_until_[address];
  until = std::max<std::decay_t<decltype(until)>>(until, now);
  if (until - now >= cost * limits::requests_in_a_burst)
    throw ApiError(429, "There are more requests than the limit of 1,000 a second.");
  until += cost;
}

}  // namespace readback
