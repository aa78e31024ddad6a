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

void Courier::handle(const std::string& kind, Handler handler, int at_once) {
  Route& route = routes_[kind];
  route.handler = std::move(handler);
  route.at_once = at_once;
}

bool Courier::prepare(Instant now) {
  next_due_ = never;
  for (auto& [kind, route] : routes_) prepare(kind, route, now);
  return has_results();
}

void Courier::forget_requests() {
  for (auto& entry : routes_) entry.second.in_flight.clear();
}

bool Courier::is_busy() const {
  return has_results() ||
         std::ranges::any_of(routes_, [](const auto& entry) { return !entry.second.in_flight.empty(); });
}

bool Courier::has_results() const {
  return std::ranges::any_of(routes_, [](const auto& entry) { return !entry.second.results.empty(); });
}

void Courier::prepare(const std::string& kind, Route& route, Instant now) {
  route.to_send.clear();
  std::vector<Chore> chores = casework_.outbox.first(kind, route.at_once);
  for (Chore& chore : chores) {
    const auto result = route.results.find(chore.id);
    if (result != route.results.end() && chore.lease_owner == run_id_) conclude(chore, result->second, now);
  }
  if (!route.results.empty()) chores = casework_.outbox.first(kind, route.at_once);
  for (Chore& chore : chores) {
    const bool in_flight = route.in_flight.contains(chore.id);
    const bool may_start = route.handler && !in_flight &&
                           std::ssize(route.in_flight) + std::ssize(route.to_send) < route.at_once;
    const bool claim = may_start && chore.due_at <= now;
    if (claim || (in_flight && chore.lease_owner == run_id_ && chore.due_at < now + lease_margin)) {
      chore.tries += claim ? 1 : 0;
      chore.lease_owner = run_id_;
      chore.due_at = now + lease_length;
      casework_.outbox.save(chore);
    }
    if (may_start) next_due_ = std::min(next_due_, chore.due_at);
    if (claim) route.to_send.push_back(std::move(chore));
  }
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
    route.results.clear();
    for (const Chore& chore : std::exchange(route.to_send, {})) {
      route.in_flight.insert(chore.id);
      route.handler(chore, [&route, id = chore.id](ChoreResult result) {
        route.in_flight.erase(id);
        route.results[id] = std::move(result);
      });
    }
  }
  return has_results();
}

}  // namespace readback
