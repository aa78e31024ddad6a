#include <fmt/core.h>

#include <algorithm>

#include "base/variants.hpp"
#include "engine/lease.hpp"
#include "engine/parts.hpp"

namespace readback {
namespace {

constexpr Duration abandoned_after = 10min;

// The first case of a lane, with the call that it wants.
struct Candidate {
  Case work;
  CallPlan plan;
  CarrierChoice choice;
};

std::vector<std::string> waiting_in(const EngineParts& parts, const std::string& lane, std::size_t most,
                                    Instant now) {
  // Other runs' cases may come first, but a lane may be very long.
  for (std::size_t limit = most;; limit *= 8) {
    auto ids = parts.casework.cases.due_in(lane, now, static_cast<int>(limit));
    const bool is_whole = ids.size() < limit;
    std::erase_if(ids, [&](const std::string& id) { return !parts.may_dial_for(id); });
    if (ids.size() < most && !is_whole) continue;
    ids.resize(std::min(ids.size(), most));
    return ids;
  }
}

std::vector<Candidate> candidates(const EngineParts& parts, Round& round) {
  std::vector<Candidate> found;
  bool a_page_waits = false;
  for (const Cases::Waiting& head : parts.casework.cases.lane_heads()) {
    const bool is_urgent = head.priority == 0;
    // The next free line is left to the run that pages.
    if (a_page_waits && !is_urgent) {
      round.again_by(round.now + 1s);
      break;
    }
    if (head.due > round.now) round.again_by(head.due);
    const bool is_anothers_page = is_urgent && !parts.may_dial_for(head.id) && head.due <= round.now;
    a_page_waits = a_page_waits || (is_anothers_page && round.now - head.due <= abandoned_after);
    if (is_anothers_page && round.now - head.due > abandoned_after) {
      parts.casework.tell(
          head.id,
          {"abandoned",
           "It waits for a call, and nothing is running to place it. Run its command again, or a service."});
    }
    for (const std::string& id : waiting_in(parts, head.lane, 1, round.now)) {
      Case work = parts.casework.get(id);
      CallPlan plan = parts.casework.job_named(work.job).plan_call(work, round.now);
      CarrierChoice choice = choose_carrier(plan, work, parts.carriers.settings);
      found.push_back({std::move(work), std::move(plan), std::move(choice)});
    }
  }
  return found;
}

bool any_line_is_free(const EngineParts& parts, Round& round) {
  return std::ranges::any_of(parts.carriers.all(), [&](const auto& carrier) {
    const auto hold =
        parts.guards().wait_for_line(carrier.first, carrier.second->limits(), "", true, round.now);
    if (hold) round.again_by(hold->at_the_latest);
    return !hold;
  });
}

bool can_share_a_call(const Candidate& one, const Candidate& other) {
  const auto call = [](const Candidate& of) {
    return std::tie(of.work.job, of.plan.person->id, of.choice.carrier, of.choice.has_fallback, of.plan.terms,
                    of.plan.most_cases);
  };
  return other.plan.person && call(one) == call(other);
}

// Fills `intent.covers` from the lanes that want the same call as the first of `lanes`, and returns the
// cases.
std::vector<Case> gather(const EngineParts& parts, std::span<const Candidate> lanes, Intent& intent,
                         Instant now) {
  const Candidate& lead = lanes.front();
  std::vector<Case> covered;
  for (const Candidate& lane : lanes) {
    if (!can_share_a_call(lead, lane)) continue;
    for (const std::string& id :
         waiting_in(parts, *lane.work.next.lane, lead.plan.most_cases - covered.size(), now)) {
      covered.push_back(parts.casework.get(id));
      intent.covers.push_back({id, lane.plan.step});
    }
  }
  return covered;
}

void place(const EngineParts& parts, std::span<const Candidate> lanes, Intent& intent, Round& round) {
  const Person& person = *lanes.front().plan.person;
  std::vector<Case> covered = gather(parts, lanes, intent, round.now);
  write_request(parts, intent, covered, person);
  lease_intent(parts, intent, round);
  commit_intent(parts, intent, covered, person, lanes.front().choice.passed_over);
}

// Tries the first of `lanes`. False when it must wait.
bool try_to_call(const EngineParts& parts, std::span<Candidate> lanes, Round& round) {
  Casework& casework = parts.casework;
  Case& work = lanes.front().work;
  const CallPlan& plan = lanes.front().plan;
  const auto block = [&](const event::Blocked& blocked) {
    casework.record(work.id,
                    {.type = blocked_record,
                     .data = {{"step", plan.step}, {"guard", blocked.guard}, {"reason", blocked.reason}}});
    casework.deliver(work, blocked);
    return true;
  };
  if (!plan.person) return block({Guard::nobody_to_call, plan.why_nobody});

  const Job& job = casework.job_named(work.job);
  Intent intent = new_intent(parts, work, plan.step, *plan.person, lanes.front().choice.carrier);
  intent.terms = plan.terms;
  intent.has_fallback = lanes.front().choice.has_fallback;
  return match(
      parts.guards().check(intent, job.policy_for(work), parts.limits_of(intent), job.needs_calls(work),
                           round.now),
      [&](Clear /*clear*/) {
        place(parts, lanes, intent, round);
        return true;
      },
      [&](const Hold& hold) {
        round.again_by(hold.at_the_latest);
        if (hold.what != Hold::Until::window_opens) return false;
        casework.apply(work, {Next::turn_to_dial(hold.at_the_latest, *work.next.lane), work.status});
        return true;
      },
      block);
}

}  // namespace

void start_calls(const EngineParts& parts, Round& round) {
  // Enough to keep a step short. The next one follows at once.
  constexpr int most_moves = 64;
  if (!any_line_is_free(parts, round)) return;
  for (int moves = 0; moves < most_moves; ++moves) {
    std::vector<Candidate> lanes = candidates(parts, round);
    bool moved = false;
    for (std::size_t first = 0; first < lanes.size() && !moved; ++first) {
      moved = try_to_call(parts, std::span(lanes).subspan(first), round);
    }
    if (!moved) return;
  }
  round.again_by(round.now);
}

}  // namespace readback
