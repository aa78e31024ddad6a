#include "engine/courier.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "engine/lease.hpp"

namespace readback {
namespace {

constexpr Duration longest_chore_pause = 10min;
constexpr Duration chore_lifetime = 48h;
constexpr int tries_before_telling = 4;

}  // namespace

bool Courier::prepare(Instant now) {
  next_due_ = never;
  for (auto& [kind, route] : routes_) prepare(kind, route, now);
  return has_results();
}

bool Courier::has_results() const {
  return std::ranges::any_of(routes_, [](const auto& entry) { return entry.second.result.has_value(); });
}

void Courier::prepare(const std::string& kind, Route& route, Instant now) {
  route.to_send.reset();
  std::optional<Chore> chore = casework_.outbox.first(kind);
  const bool ours = chore && chore->lease_owner == run_id_;
  if (route.result && ours) {
    conclude(*chore, *route.result, now);
    chore = casework_.outbox.first(kind);
  }
  if (!chore) return;

  const bool claim = route.handler && !route.in_flight && chore->due_at <= now;
  if (claim || (route.in_flight && ours && chore->due_at < now + lease_margin)) {
    chore->tries += claim ? 1 : 0;
    chore->lease_owner = run_id_;
    chore->due_at = now + lease_length;
    casework_.outbox.save(*chore);
  }
  if (claim) route.to_send = chore;
  if (route.handler && !route.in_flight) next_due_ = std::min(next_due_, chore->due_at);
}

void Courier::conclude(Chore& chore, const ChoreResult& result, Instant now) {
  using Fate = ChoreResult::Fate;
  const bool again = result.fate == Fate::try_again && now - chore.created_at < chore_lifetime;
  if (again) {
    chore.lease_owner.reset();
    const Duration pause = result.retry_after.value_or(1s * (1 << std::min(chore.tries - 1, 10)));
    chore.due_at = now + std::clamp<Duration>(pause, 1s, longest_chore_pause);
    casework_.outbox.save(chore);
  } else {
    casework_.outbox.remove(chore);
  }
  if (result.fate == Fate::done) {
    if (result.apply) result.apply();
  } else if (!again || chore.tries == tries_before_telling) {
    casework_.tell(
        "", {delivery_notice, fmt::format("Sending to {} failed, and {}: {}", chore.kind,
                                          again ? "is being tried again" : "was given up", result.trouble)});
  }
}

bool Courier::send() {
  for (auto& entry : routes_) {
    Route& route = entry.second;
    route.result.reset();
    if (!route.to_send) continue;
    route.in_flight = true;
    route.handler(*std::exchange(route.to_send, std::nullopt), [&route](ChoreResult result) {
      route.in_flight = false;
      route.result = std::move(result);
    });
  }
  return has_results();
}

}  // namespace readback
