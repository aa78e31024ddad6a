#include "outreach/stages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace readback::outreach {
namespace {

constexpr int batch = 256;
// More than the engine takes in one step.
constexpr int least_queued = 100;
// Long enough to outlast any household's quiet hours.
constexpr Duration length_of_an_announcement = 24h;

std::optional<Reason> why_calls_ended(const OutreachStore& store, const StoredEvent& event,
                                      HouseholdId household) {
  for (const StoredStage& stage : event.stages) {
    const auto notice = store.find_notice(event.id, stage.stage, household);
    if (notice && ends_calling(notice->reason)) return notice->reason;
  }
  return std::nullopt;
}

// Each of these three returns whether it found anything to do.

bool spread(Outreach& outreach, const StoredEvent& event, StoredStage& stage) {
  if (stage.stage == event.plan->first_stage()) return false;
  const auto firsts =
      outreach.store.notices(event.id, event.plan->first_stage(), {}, stage.spread_through, batch);
  for (const HouseholdNotice& first : firsts) {
    HouseholdNotice notice{event.id, stage.stage, first.household};
    const Household household = outreach.store.household(first.household);
    if (!household.is_erased()) outreach.begin(notice, household, event);
    if (first.state == State::removed || household.is_erased()) {
      notice.state = State::removed;
    } else if (const auto reason = why_calls_ended(outreach.store, event, first.household)) {
      notice.reason = *reason;
      notice.state = State::not_reached;
    }
    outreach.store.add(notice);
    stage.spread_through = first.household;
  }
  return !firsts.empty();
}

bool feed(Outreach& outreach, const StoredEvent& event, StoredStage& stage) {
  const auto queued =
      outreach.casework.cases.due_in(lane_of(event.id, stage.stage), stage.opens, least_queued);
  if (std::ssize(queued) == least_queued) return false;
  const auto next =
      outreach.store.notices(event.id, stage.stage, std::array{State::waiting}, stage.fed_through, batch);
  for (const HouseholdNotice& before : next) {
    stage.fed_through = before.household;
    if (!before.case_id.empty()) continue;
    Case work = outreach.open_case(notices_job, event.id);
    work.state = {{"event", event.id}, {"stage", stage.stage}, {"household", before.household}};
    HouseholdNotice notice = before;
    notice.case_id = work.id;
    outreach.casework.apply(work, outreach.note(before, notice));
  }
  return !next.empty();
}

bool close(Outreach& outreach, const StoredEvent& event, const StoredStage& stage) {
  const auto open = outreach.store.notices(event.id, stage.stage, open_states, 0, batch);
  for (const HouseholdNotice& before : open) {
    HouseholdNotice notice = before;
    notice.by.clear();
    end_calls(notice, outreach.course_of(event, notice));
    outreach.change(before, notice);
  }
  return !open.empty();
}

void tell_of_visits(Outreach& outreach, const StoredEvent& event) {
  const std::string family = family_of(event.id);
  const std::int64_t visits = outreach.store.count(event.id, event.plan->first_stage(), visit_states);
  outreach.casework.inbox.withdraw(family, "visits", outreach.clock.now());
  if (visits > 0)
    outreach.casework.tell(family,
                           {"visits", fmt::format("The cutoff has passed, and somebody must go to {}.",
                                                  counted(visits, "household"))});
}

bool tend(Outreach& outreach, const StoredEvent& event, StoredStage stage, Instant now, bool opens_cases) {
  bool busy = spread(outreach, event, stage);
  if (now >= stage.closes) {
    busy = close(outreach, event, stage) || busy;
    if (!busy) stage.due.reset();
    if (!busy && event.leads_to_visits(stage.stage)) tell_of_visits(outreach, event);
  } else if (opens_cases && event.takes_calls(stage.stage, now)) {
    busy = feed(outreach, event, stage) || busy;
  }
  if (busy || !stage.due) outreach.store.save(event.id, stage);
  return busy;
}

}  // namespace

Instant tend_events(Outreach& outreach, bool opens_cases) {
  const Instant now = outreach.clock.now();
  bool busy = false;
  for (const EventId id : outreach.store.events_due(now)) {
    const StoredEvent event = outreach.store.event(id);
    for (const StoredStage& stage : event.stages) {
      if (stage.due.value_or(never) <= now) busy = tend(outreach, event, stage, now, opens_cases) || busy;
    }
  }
  return busy ? now : outreach.store.next_due(now);
}

bool announce(Outreach& outreach, EventId event, NoticeStage stage, const std::string& by) {
  const StoredEvent announced = outreach.store.event(event);
  if (announced.announced()) return false;
  const Instant now = outreach.clock.now();
  for (StoredStage other : announced.stages) {
    if (other.opens > now && other.stage != announced.plan->first_stage()) {
      outreach.store.drop(event, other.stage);
    } else if (other.due) {
      other.due = other.closes = std::min(other.closes, now);
      outreach.store.save(event, other);
    }
  }
  outreach.store.save(event, {stage, now, now + length_of_an_announcement, 0, 0, now});
  outreach.casework.record(family_of(event),
                           {.type = "outreach.announced", .data = {{"stage", stage}, {"by", by}}});
  return true;
}

bool has_calls_ahead(const OutreachStore& store, const StoredEvent& event) {
  const std::int64_t listed = store.count(event.id, event.plan->first_stage(), {});
  return std::ranges::any_of(event.stages, [&](const StoredStage& stage) {
    return stage.due && (store.count(event.id, stage.stage, {}) < listed ||
                         store.count(event.id, stage.stage, std::array{State::waiting, State::calling}) > 0);
  });
}

}  // namespace readback::outreach
