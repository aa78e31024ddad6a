#include "oncall/intake.hpp"

#include <algorithm>
#include <map>

namespace readback {
namespace {

// A firing that comes again this soon after its resolve is a delivery out of order. Any later, and the
// sender means it: a monitor that loses sight of an alert resolves it, then fires it with its old start.
constexpr Duration reordering_window = 4min;
// For this long, an owner is taken to cover new alerts of the group. Some senders never resolve anything,
// so an incident must not swallow alerts for ever.
constexpr Duration owner_covers_group = 1h;
// An alert that still fires this long after its ladder ended without an owner is paged again.
constexpr Duration unowned_cool_off = 1h;

// Known only when both are times.
bool began_before(const std::string& firing, const std::string& other) {
  const auto start = parse_time(firing);
  const auto other_start = parse_time(other);
  return start && other_start && *start < *other_start;
}

Entry alert_entry(const Alert& alert, bool resolved) {
  // An alert may name people, so its words are erasable.
  return {.type = resolved ? alert_resolved_record : alert_fired_record,
          .data = {{"alert", alert.key}},
          .personal = {{"title", alert.text.title}}};
}

const Firing* current_of(const std::vector<Firing>& firings) {
  return !firings.empty() && !firings.front().resolved_at ? &firings.front() : nullptr;
}

}  // namespace

std::vector<Intake::Touched> Intake::take(std::vector<Alert> alerts) {
  // Firing first, so that an incident whose alerts change hands in one payload is never without one.
  std::ranges::stable_sort(alerts, {}, &Alert::status);
  std::vector<Touched> touched;
  std::map<std::string, std::size_t> places;
  for (const Alert& alert : alerts) {
    Touched one;
    if (alert.status == AlertStatus::firing) one = take_firing(alert);
    if (alert.status == AlertStatus::working) one.incident = take_working(alert).value_or("");
    if (alert.resolved()) one.incident = take_resolved(alert);
    if (one.incident.empty()) continue;
    const auto [place, is_new] = places.emplace(one.incident, touched.size());
    if (is_new) touched.push_back(one);
    touched[place->second].firing |= one.firing;
  }
  return touched;
}

Intake::Touched Intake::take_firing(const Alert& alert) {
  const std::vector<Firing> earlier = alerts_.firings_of(alert);
  const Firing* current = current_of(earlier);
  const auto same = std::ranges::find(earlier, alert.firing, &Firing::firing);
  if (current != nullptr &&
      (alert.firing.empty() || current->firing.empty() || alert.firing == current->firing ||
       (same == earlier.end() && began_before(alert.firing, current->firing)))) {
    if (current->firing.empty() && !alert.firing.empty()) alerts_.name_firing(current->id, alert.firing);
    take_repeat(current->case_id, alert);
    return {current->case_id, true};
  }
  if (!alert.firing.empty() && same != earlier.end() &&
      (same != earlier.begin() || clock_.now() - *same->resolved_at < reordering_window)) {
    casework_.tell(same->case_id, {"alert",
                                   "A firing that had been resolved arrived again. It was taken for a late "
                                   "delivery, and rang nobody."});
    return {same->case_id, false};
  }

  std::optional<std::string> incident = incident_to_join(alert, !earlier.empty());
  if (incident) {
    add_alert(*incident, alert);
    take_repeat(*incident, alert);
  } else {
    incident = open_incident(alert);
  }
  // It fires anew, so the firing before has ended, though nobody told us.
  if (current != nullptr) end_firing(*current, alert, "a newer firing");
  return {*incident, true};
}

std::string Intake::take_resolved(const Alert& alert) {
  const std::vector<Firing> earlier = alerts_.firings_of(alert);
  const auto meant = std::ranges::find_if(earlier, [&](const Firing& firing) {
    return alert.firing.empty() || alert.firing == firing.firing ||
           (!firing.resolved_at && (firing.firing.empty() || began_before(firing.firing, alert.firing)));
  });
  if (meant != earlier.end()) {
    if (!meant->resolved_at) end_firing(*meant, alert, "its alerts");
    return meant->case_id;
  }
  // The end of an older firing says nothing about the one that we know.
  if (const Firing* current = current_of(earlier)) return current->case_id;
  // It is kept, so that its start, if that is merely late, rings nobody.
  if (const auto incident = alerts_.firing_incident_of_group(alert.group)) {
    add_alert(*incident, alert);
    return *incident;
  }
  return alert.drop_if_unknown ? "" : open_incident(alert);
}

std::optional<std::string> Intake::take_working(const Alert& alert) {
  const std::vector<Firing> earlier = alerts_.firings_of(alert);
  const Firing* current = current_of(earlier);
  if (current == nullptr) return std::nullopt;
  change(casework_.get(current->case_id),
         [&](Incident& incident) { return mark_working(incident, "its sender", clock_.now()); });
  return current->case_id;
}

std::optional<std::string> Intake::incident_to_join(const Alert& alert, bool fires_anew) const {
  auto id = alerts_.firing_incident_of_group(alert.group);
  if (!id || casework_.cases.is_held(*id)) return std::nullopt;
  const auto incident = casework_.get(*id).state.get<Incident>();
  if (settings_.ladder_for(alert).id != incident.ladder.id) return std::nullopt;
  if (incident.phase != Phase::ended) return id;
  const bool covered = incident.has_owner() && clock_.now() - incident.due < owner_covers_group &&
                       !fires_anew && alert.text.severity == alerts_.leading(*id).severity;
  return covered ? id : std::nullopt;
}

std::string Intake::open_incident(const Alert& alert) {
  Incident incident;
  Decision decision = alert.resolved() ? resolve(incident, "its alerts", clock_.now())
                                       : climb(incident, settings_.ladder_for(alert), clock_.now());
  for (std::string& warning : settings_.warnings_about(alert))
    decision.notices.push_back({"alert", std::move(warning)});
  decision.records.insert(decision.records.begin(), alert_entry(alert, alert.resolved()));
  decision.outdated_notices.clear();
  Case work = casework_.open(job_);
  work.state = incident;
  casework_.apply(work, std::move(decision));
  alerts_.add(alert, work.id, clock_.now());
  return work.id;
}

void Intake::add_alert(const std::string& incident, const Alert& alert) {
  alerts_.add(alert, incident, clock_.now());
  casework_.record(incident, alert_entry(alert, alert.resolved()));
}

void Intake::end_firing(const Firing& firing, const Alert& alert, std::string_view by) {
  const Instant now = clock_.now();
  alerts_.resolve(firing.id, now);
  casework_.record(firing.case_id, alert_entry(alert, true));
  const Case work = casework_.get(firing.case_id);
  const std::optional<Instant> oldest_left = alerts_.oldest_firing(work.id);
  if (!oldest_left) {
    change(work, [&](Incident& incident) { return resolve(incident, by, now); });
  } else if (const auto known = work.state.get<Incident>();
             known.status() == IncidentStatus::owned && *oldest_left > known.dialled_at) {
    // All that the owner was told of is over, and all that still fires came after their call.
    change(work, [&](Incident& incident) {
      return page_again(incident, settings_.as_it_is_now(known.ladder), "new_alerts", now);
    });
  }
}

void Intake::take_repeat(const std::string& id, const Alert& alert) {
  const Instant now = clock_.now();
  const Case work = casework_.get(id);
  if (!work.next.at_rest()) return;
  casework_.intents.hurry(id, now);
  const auto known = work.state.get<Incident>();
  if (known.phase == Phase::stalled) {
    change(work, [&](Incident& incident) { return climb(incident, settings_.ladder_for(alert), now); });
  } else if (!known.tally.settled() && now - known.due >= unowned_cool_off) {
    change(work, [&](Incident& incident) {
      return page_again(incident, settings_.ladder_for(alert), "still_firing", now);
    });
  }
}

bool Intake::resolve_by_hand(const std::string& id, std::string_view by) {
  if (!alerts_.oldest_firing(id)) return false;
  alerts_.resolve_all_of(id, clock_.now());
  change(casework_.get(id), [&](Incident& incident) { return resolve(incident, by, clock_.now()); });
  return true;
}

bool Intake::confirm(const std::string& id, const Confirmation& confirmation) {
  const Case work = casework_.get(id);
  if (work.status == name_of(IncidentStatus::owned) || work.status == name_of(IncidentStatus::resolved))
    return false;
  change(work, [&](Incident& incident) { return confirm_by_hand(incident, confirmation, clock_.now()); });
  return true;
}

bool Intake::mark_as_worked_on(const std::string& id, std::string_view by) {
  const Case work = casework_.get(id);
  if (work.status != name_of(IncidentStatus::owned)) return false;
  change(work, [&](Incident& incident) { return mark_working(incident, by, clock_.now()); });
  return true;
}

}  // namespace readback
