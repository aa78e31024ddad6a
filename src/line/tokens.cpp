#include "line/tokens.hpp"

namespace readback::line {

std::optional<std::string> Tokens::issue(const Admission& admission, Instant now) {
  constexpr std::size_t most_issued = 20'000;
  std::string token =
      admission.call_sid.empty()
          ? SystemRandom().id()
          : hmac_sha256_hex(secret_, admission.agent->tenant.id + " " + admission.call_sid).substr(0, 32);
  const std::scoped_lock lock(mutex_);
  forget_old(now);
  if (issued_[admission.agent] == most_issued) return std::nullopt;
  if (const auto [entry, is_new] = by_hash_.try_emplace(sha256_hex(token), admission); is_new) {
    by_age_.emplace_back(now, entry->first, admission.agent);
    ++issued_[admission.agent];
  }
  return token;
}

std::optional<Admission> Tokens::redeem(const std::string& token, const std::string& call_sid, Instant now) {
  const std::scoped_lock lock(mutex_);
  forget_old(now);
  const auto found = by_hash_.find(sha256_hex(token));
  if (found == by_hash_.end() || !found->second) return std::nullopt;
  const Fault fault = found->second->agent->tenant.fault;
  const std::string& its_call = found->second->call_sid;
  if (fault == Fault::token_refused || (!its_call.empty() && its_call != call_sid)) return std::nullopt;
  return fault == Fault::token_reusable ? found->second : std::exchange(found->second, std::nullopt);
}

void Tokens::forget_old(Instant now) {
  for (; !by_age_.empty() && std::get<0>(by_age_.front()) + life_ <= now; by_age_.pop_front()) {
    by_hash_.erase(std::get<1>(by_age_.front()));
    --issued_[std::get<2>(by_age_.front())];
  }
}

}  // namespace readback::line
