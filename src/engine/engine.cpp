#include "engine/engine.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/variants.hpp"
#include "engine/hearing.hpp"

namespace readback {
namespace {

// After a crash, this is how long a call waits for somebody else to take it over.
constexpr Duration lease_length = 3s;
constexpr Duration lease_renewal = 1s;

}  // namespace

Engine::Engine(Parts parts, Budget budget, const std::string& run_id)
    : parts_(std::move(parts)),
      run_id_(run_id),
      guards_(parts_.database, parts_.people, budget, run_id),
      contacts_(parts_.database) {}

Instant Engine::step() {
  Round round;
  Casework& casework = parts_.casework;
  parts_.database.transaction([&] {
    round.now = parts_.clock.now();
    for (const Reply& reply : replies_) take_reply(reply, round);
    casework.intents.renew_leases(run_id_, round.now + lease_length - lease_renewal,
                                  round.now + lease_length);
    fire_timers(round);
    follow_up(round);
    start_calls(round);
    round.again =
        std::min({round.again, casework.cases.next_due(round.now), casework.intents.next_due(round.now)});
  });
  replies_.clear();
  for (const Intent& intent : round.to_send) send(intent);
  return round.again;
}

void Engine::take_reply(const Reply& reply, Round& round) {
  Intent intent = parts_.casework.intents.get(reply.intent);
  if (intent.fence != reply.fence || !intent.due_at) return;
  Case work = case_of(intent.case_id);
  const bool needed = parts_.casework.job_of(work).needs_calls(work);
  intent.lease_owner.reset();
  auto conclusion = advance(intent, reply.report, limits_of(intent), needed, round.now);
  conclude(work, intent, std::move(conclusion), round);
}

void Engine::fire_timers(Round& round) {
  for (const std::string& id : parts_.casework.cases.due(Next::Wait::timer, round.now)) {
    if (!may_dial_for(id)) continue;
    Case work = case_of(id);
    parts_.casework.deliver(work, event::TimerFired{});
    round.again = round.now;
  }
}

void Engine::follow_up(Round& round) {
  for (const std::string& id : parts_.casework.intents.due(round.now)) {
    Intent intent = parts_.casework.intents.get(id);
    intent.errand == Errand::create ? resend(intent, round) : lease(intent, round);
  }
}

void Engine::resend(Intent& intent, Round& round) {
  Case work = case_of(intent.case_id);
  const Job& job = parts_.casework.job_of(work);
  const bool needed = job.needs_calls(work);
  if (needed && !may_dial_for(work.id)) return;
  match(
      guards_.check(intent, job.policy(), limits_of(intent), needed, round.now),
      [&](Clear /*clear*/) { lease(intent, round); },
      [&](const Hold& hold) { round.again = std::min(round.again, hold.at_the_latest); },
      [&](const event::Blocked& blocked) {
        using event::Fault;
        intent.lease_owner.reset();
        auto conclusion = withdraw(intent, blocked.reason,
                                   blocked.guard == Guard::budget ? Fault::whole_carrier : Fault::passing);
        conclude(work, intent, std::move(conclusion), round);
      });
}

bool Engine::any_line_is_free(Round& round) const {
  return std::ranges::any_of(parts_.carriers, [&](const auto& carrier) {
    const auto hold = guards_.wait_for_line(carrier.first, carrier.second->limits(), "", round.now);
    if (hold) round.again = std::min(round.again, hold->at_the_latest);
    return !hold;
  });
}

void Engine::start_calls(Round& round) {
  if (!any_line_is_free(round)) return;
  for (const std::string& id : parts_.casework.cases.due(Next::Wait::turn, round.now)) {
    if (!may_dial_for(id)) continue;
    Case work = case_of(id);
    start_call(work, round);
    if (!any_line_is_free(round)) return;
  }
}

void Engine::start_call(Case& work, Round& round) {
  Casework& casework = parts_.casework;
  Job& job = casework.job_of(work);
  const CallPlan plan = job.plan_call(work, round.now);
  if (plan.person == nullptr) {
    block(work, plan.step, {Guard::nobody_to_call, plan.why_nobody});
    round.again = round.now;
    return;
  }
  Intent intent{.id = fmt::format("{}-s{}-{}-d{}", work.id, plan.step, plan.person->id, work.dials + 1),
                .case_id = work.id,
                .job = work.job,
                .contact = contacts_.pin(plan.person->phone),
                .carrier = plan.carrier,
                .created_at = round.now,
                .person = plan.person->id,
                .step = plan.step,
                .terms = plan.terms,
                .name = plan.person->name};
  match(
      guards_.check(intent, job.policy(), limits_of(intent), job.needs_calls(work), round.now),
      [&](Clear /*clear*/) {
        intent.request = parts_.carriers.at(intent.carrier)->prepare(work.id, intent.id, plan.script);
        ++work.dials;
        lease(intent, round);
        casework.record(work, {.type = record_type::intent,
                               .data = {{"intent", intent.id},
                                        {"person", intent.person},
                                        {"phone", plan.person->phone.masked()},
                                        {"step", intent.step},
                                        {"carrier", intent.carrier},
                                        {"terms", intent.terms}},
                               .personal = {{"name", intent.name}, {"request", intent.request}},
                               .person = intent.person});
        casework.deliver(work, event::Dialled{intent.id, intent.person});
      },
      [&](const Hold& hold) {
        round.again = std::min(round.again, hold.at_the_latest);
        if (hold.what == Hold::Until::window_opens)
          casework.apply(work, {Next::turn_to_dial(hold.at_the_latest)});
      },
      [&](const event::Blocked& blocked) {
        block(work, plan.step, blocked);
        round.again = round.now;
      });
}

void Engine::block(Case& work, int step, const event::Blocked& blocked) {
  parts_.casework.record(work,
                         {.type = blocked_record,
                          .data = {{"step", step}, {"guard", blocked.guard}, {"reason", blocked.reason}}});
  parts_.casework.deliver(work, blocked);
}

void Engine::lease(Intent& intent, Round& round) {
  ++intent.fence;
  intent.lease_owner = run_id_;
  intent.due_at = round.now + lease_length;
  if (intent.errand == Errand::create) {
    // From this commit on the call may exist, whether or not we live to send the request.
    ++intent.open_sends;
    intent.charged_to = run_id_;
    intent.slot_until = round.now + limits_of(intent).call_timeout;
  }
  parts_.casework.intents.save(intent);
  round.to_send.push_back(intent);
}

void Engine::conclude(Case& work, const Intent& intent, std::optional<Conclusion> conclusion, Round& round) {
  Casework& casework = parts_.casework;
  casework.intents.save(intent);
  if (!conclusion) return;

  const event::Fault fault = conclusion->fault;
  Attempt attempt = hear(intent, *std::move(conclusion), parts_.judge, parts_.people.mask());
  const Finding finding = weigh(attempt);
  casework.record(work, attempt_entry(attempt, finding, intent.name));
  if (attempt.reading.opt_out) contacts_.opt_out(intent.contact, intent.job, round.now);
  for (const Notice& notice : notices_about(attempt, finding.result)) casework.tell(work, notice);

  const Duration took =
      std::clamp<Duration>(round.now - intent.created_at, 0s, limits_of(intent).call_timeout);
  casework.deliver(work, event::Attempted{std::move(attempt), finding.result, fault, took});
  round.again = round.now;
}

void Engine::send(const Intent& intent) {
  Carrier& carrier = *parts_.carriers.at(intent.carrier);
  const CallTicket ticket{intent.id, intent.request, intent.call_id};
  auto done = [this, id = intent.id, fence = intent.fence](Report report) {
    replies_.push_back({id, fence, std::move(report)});
  };
  switch (intent.errand) {
    case Errand::create:
      carrier.create(ticket, contacts_.number(intent.contact), std::move(done));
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
