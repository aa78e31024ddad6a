#include "engine/engine.hpp"

#include <algorithm>

#include "base/variants.hpp"
#include "engine/hearing.hpp"
#include "engine/lease.hpp"
#include "engine/second_look.hpp"

namespace readback {

Engine::Engine(EngineParts parts) : parts_(std::move(parts)), courier_(parts_.casework, parts_.run_id) {
  courier_.handle(second_look_chore, [this](const Chore& chore, Courier::Done done) {
    take_second_look(parts_, chore, std::move(done));
  });
}

Instant Engine::step(const std::function<void()>& first) {
  Round round;
  Casework& casework = parts_.casework;
  parts_.database.transaction([&] {
    if (first) first();
    round.now = parts_.clock.now();
    for (const Reply& reply : replies_) take_reply(reply, round);
    casework.intents.renew_leases(parts_.run_id, round.now + lease_margin, round.now + lease_length);
    fire_timers(round);
    follow_up(round);
    start_calls(parts_, round);
    if (courier_.prepare(round.now)) round.again_by(round.now);
    round.again_by(casework.cases.next_timer(round.now));
    round.again_by(casework.intents.next_due(round.now));
  });
  replies_.clear();
  for (const Intent& intent : round.to_send) send(intent);
  const bool chore_ended = courier_.send();
  return chore_ended ? round.now : std::min(round.again, courier_.next_due());
}

std::vector<std::string> Engine::cases_in_need(const Intent& intent) const {
  const Job& job = parts_.casework.job_named(intent.job);
  std::vector<std::string> ids;
  for (const Cover& cover : intent.covers) {
    if (job.needs_calls(parts_.casework.get(cover.case_id))) ids.push_back(cover.case_id);
  }
  return ids;
}

void Engine::take_reply(const Reply& reply, Round& round) {
  Intent intent = parts_.casework.intents.get(reply.intent);
  if (intent.fence != reply.fence || !intent.due_at) return;
  intent.lease_owner.reset();
  auto conclusion =
      advance(intent, reply.report, parts_.limits_of(intent), !cases_in_need(intent).empty(), round.now);
  const auto* setback = std::get_if<report::Setback>(&reply.report.news);
  if (setback != nullptr && intent.setbacks == 1 && intent.call_id.empty() && !conclusion) {
    parts_.casework.record(
        intent.covers.front().case_id,
        {.type = delayed_record,
         .data = {{"intent", intent.id}, {"reason", parts_.people.mask().apply(setback->reason)}}});
  }
  conclude(intent, std::move(conclusion), round);
  parts_.casework.intents.hurry_if_asked(intent.id, round.now);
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
    if (intent.errand == Errand::create) {
      resend(intent, round);
    } else {
      lease_intent(parts_, intent, round);
      parts_.casework.intents.save(intent);
    }
  }
}

void Engine::resend(Intent& intent, Round& round) {
  const std::vector<std::string> in_need = cases_in_need(intent);
  const bool needed = !in_need.empty();
  if (needed &&
      std::ranges::none_of(in_need, [&](const std::string& id) { return parts_.may_dial_for(id); })) {
    // Its own run has died, and it is not ours to send. It must not keep the line from us.
    if (round.now - *intent.due_at >= lease_length && std::exchange(intent.slot_until, std::nullopt))
      parts_.casework.intents.save(intent);
    if (intent.slot_until) round.again_by(*intent.due_at + lease_length);
    return;
  }
  const CallPolicy policy = parts_.casework.job_named(intent.job).policy();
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
        conclude(intent, std::move(conclusion), round);
      });
}

void Engine::conclude(const Intent& intent, std::optional<Conclusion> conclusion, Round& round) {
  Casework& casework = parts_.casework;
  casework.intents.save(intent);
  if (!conclusion) return;

  const event::Fault fault = conclusion->fault;
  const Duration took =
      std::clamp<Duration>(round.now - intent.created_at, 0s, parts_.limits_of(intent).call_timeout);
  Attempt attempt = hear(intent, *std::move(conclusion), parts_.judge, parts_.people.mask());
  if (attempt.reading.opt_out) Contacts(parts_.database).opt_out(intent.contact, intent.job, round.now);

  const std::vector<bool> named = which_were_named(intent.covers, attempt);
  std::vector<std::int64_t> acknowledgements;
  for (std::size_t index = 0; index < intent.covers.size(); ++index) {
    Case work = casework.get(intent.covers[index].case_id);
    attempt.step = intent.covers[index].step;
    attempt.named = named[index];
    const Finding finding = weigh(attempt);
    const std::int64_t seq = casework.record(work.id, attempt_entry(attempt, finding, intent.name));
    if (finding.result == Result::acknowledged) acknowledgements.push_back(seq);
    for (const Notice& notice : notices_about(attempt, finding.result)) casework.tell(work.id, notice);
    casework.deliver(work, event::Attempted{attempt, finding.result, fault, took});
  }
  if (!acknowledgements.empty()) ask_for_second_look(casework, intent, acknowledgements, round.now);
  round.again_by(round.now);
}

void Engine::send(const Intent& intent) {
  Carrier& carrier = *parts_.carriers.at(intent.carrier);
  const CallTicket ticket{intent.id, intent.request, intent.call_id};
  auto done = [this, id = intent.id, fence = intent.fence](Report report) {
    replies_.push_back({id, fence, std::move(report)});
  };
  switch (intent.errand) {
    case Errand::create:
      carrier.create(ticket, Contacts(parts_.database).number(intent.contact), std::move(done));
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
