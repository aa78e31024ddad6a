#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "base/crypto.hpp"
#include "line/agent.hpp"

namespace readback::line {

// What a token lets a stream be.
struct Admission {
  const Agent* agent = nullptr;
  std::string call_sid;  // Empty for any.
  std::string caller;    // Masked.
};

// The tokens that admit a stream: each once, and for a short time. Any thread may use it.
class Tokens {
 public:
  explicit Tokens(Duration life) : life_(life) {}

  // Nothing when the tenant has had too many within one token's life. A call has one token, however often it
  // asks.
  std::optional<std::string> issue(const Admission& admission, Instant now);
  std::optional<Admission> redeem(const std::string& token, const std::string& call_sid, Instant now);

 private:
  void forget_old(Instant now);

  const Duration life_;
  const std::string secret_ = SystemRandom().id();
  std::mutex mutex_;
  std::map<std::string, std::optional<Admission>> by_hash_;  // Nothing once it is used.
  std::deque<std::tuple<Instant, std::string, const Agent*>> by_age_;
  std::map<const Agent*, std::size_t> issued_;
};

}  // namespace readback::line
