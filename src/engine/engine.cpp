#include "engine/engine.hpp"

#include <algorithm>

#include <fmt/format.h>
#include "base/variants.hpp"
#include "engine/conclusion.hpp"
#include "engine/lease.hpp"
#include "engine/second_look.hpp"

namespace readback {

Engine::Engine(EngineParts parts) : parts_(std::move(parts)), courier_(parts_.casework, parts_.run_id) {
  courier_.handle(
      second_look_chore,
      [this](const Chore& chore, Courier::Done done) { take_second_look(parts_, chore, std::move(done)); },
      looks_at_once(parts_.carriers));
}

Instant Engine::step(const std::function<void()>& first, bool first_may_wait) {
  Round round;
  bool has_committed = false;
  const auto work = [&] {
    if (first) first();
    do_what_is_due(round);
  };
  try {
    if (!first_may_wait || !in_flight_.empty() || !replies_.empty() || courier_.is_busy()) {
      parts_.database.transaction(work);
    } else if (!parts_.database.transaction_if_free(work)) {
      return never;
    }
    has_committed = true;
    replies_.clear();
    for (const Intent& intent : round.to_send) send(intent);
    const bool chore_ended = courier_.send();
    return chore_ended || !replies_.empty() ? round.now : std::min(round.again, courier_.next_due());
  } catch (const std::exception&) {
    // A commit that seemed to fail may have gone through, with its leases.
    if (has_committed || !round.to_send.empty()) forget_requests();
    throw;
  }
}

void Engine::forget_requests() {
  parts_.lease_owner = fmt::format("{}-{}", parts_.run_id, ++failures_);
  in_flight_.clear();
  courier_.forget_requests();
}

void Engine::do_what_is_due(Round& round) {
  Casework& casework = parts_.casework;
  round.now = parts_.clock.now();
  for (const Reply& reply : replies_) take_reply(reply, round);
  if (!in_flight_.empty())
    casework.intents.renew_leases(parts_.lease_owner, round.now + lease_margin, round.now + lease_length);
  fire_timers(round);
  follow_up(round);
  start_calls(parts_, round);
  if (courier_.prepare(round.now)) round.again_by(round.now);
  round.again_by(casework.cases.next_timer(round.now));
  round.again_by(casework.intents.next_due(round.now));
}

void Engine::take_reply(const Reply& reply, Round& round) {
  Intent intent = parts_.casework.intents.get(reply.intent);
  if (intent.fence != reply.fence || !intent.due_at) return;
  if (take_report(parts_, intent, reply.report)) round.again_by(round.now);
}

void Engine::fire_timers(Round& round) {
  for (const std::string& id : parts_.casework.cases.timers_due(round.now, !parts_.scope)) {
    if (!parts_.may_dial_for(id)) continue;
    Case work = parts_.casework.get(id);
    parts_.casework.deliver(work, event::TimerFired{});
    round.again_by(round.now);
  }
}

void Engine::follow_up(Round& round) {
  for (const std::string& id : parts_.casework.intents.due(round.now)) {
    Intent intent = parts_.casework.intents.get(id);
    if (!may_create(intent, parts_.limits_of(intent)) && intent.errand == Errand::create)
      intent.errand = Errand::poll;
    if (intent.errand == Errand::create) {
      resend(intent, round);
    } else {
      lease_intent(parts_, intent, round);
      parts_.casework.intents.save(intent);
    }
  }
}

void Engine::resend(Intent& intent, Round& round) {
  const std::vector<std::string> in_need = cases_in_need(parts_, intent);
  const bool needed = !in_need.empty();
  if (needed && parts_.casework.cases.is_held(in_need.front())) return;
  if (needed &&
      std::ranges::none_of(in_need, [&](const std::string& id) { return parts_.may_dial_for(id); })) {
    // Its own run has died, and it is not ours to send. It must not keep the line from us.
    if (round.now - *intent.due_at >= lease_length && std::exchange(intent.slot_until, std::nullopt))
      parts_.casework.intents.save(intent);
    if (intent.slot_until) round.again_by(*intent.due_at + lease_length);
    return;
  }
  const CallPolicy policy = parts_.policy_for(intent);
  match(
      parts_.guards().check(intent, policy, parts_.limits_of(intent), needed, round.now),
      [&](Clear /*clear*/) {
        lease_intent(parts_, intent, round);
        parts_.casework.intents.save(intent);
      },
      [&](const Hold& hold) {
        round.again_by(hold.at_the_latest);
        // A lease that has run out must not be renewed as though its request were in flight.
        if (std::exchange(intent.lease_owner, std::nullopt)) parts_.casework.intents.save(intent);
      },
      [&](const event::Blocked& blocked) {
        const auto fault =
            blocked.guard == Guard::budget ? event::Fault::whole_carrier : event::Fault::passing;
        intent.lease_owner.reset();
        auto conclusion = withdraw(intent, blocked.reason, fault);
        conclude(parts_, intent, std::move(conclusion));
        round.again_by(round.now);
      });
}

void Engine::send(const Intent& intent) {
  Carrier& carrier = parts_.carriers.at(intent.carrier);
  CallTicket ticket = ticket_for(parts_, intent);
  // After a freeze, another node may have taken it over, and found that it must not be dialled.
  ticket.is_still_ours = [this, id = intent.id, fence = intent.fence, until = *intent.due_at] {
    if (parts_.clock.now() < until) return true;
    const Intent stored = parts_.casework.intents.get(id);
    return stored.fence == fence && stored.lease_owner && stored.due_at > parts_.clock.now();
  };
  in_flight_.emplace(intent.id, intent.fence);
  auto done = [this, id = intent.id, fence = intent.fence](Report report) {
    in_flight_.erase({id, fence});
    replies_.push_back({id, fence, std::move(report)});
  };
  switch (intent.errand) {
    case Errand::create:
      carrier.create(ticket, std::move(done));
      break;
    case Errand::poll:
      carrier.poll(ticket, std::move(done));
      break;
    case Errand::cancel:
      carrier.cancel(ticket, std::move(done));
      break;
  }
}

}  // namespace readback
