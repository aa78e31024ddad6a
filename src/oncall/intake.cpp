#include "oncall/intake.hpp"

#include <algorithm>
#include <map>

#include "oncall/playbook.hpp"

namespace readback {
namespace {

// A firing that comes again this soon after its resolve is a delivery out of order. Any later, and the
// sender means it: a monitor that loses sight of an alert resolves it, then fires it with its old start.
constexpr Duration reordering_window = 4min;
// For this long, an owner is taken to cover new alerts of the group. Some senders never resolve anything,
// so an incident must not swallow alerts for ever.
constexpr Duration owner_covers_group = 1h;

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

}  // namespace

std::vector<Intake::Touched> Intake::take(std::vector<Alert> alerts) {
  // Firing first, so that an incident whose alerts change hands in one payload is never without one.
  std::ranges::stable_partition(alerts, [](const Alert& alert) { return !alert.resolved; });
  std::vector<Touched> touched;
  std::map<std::string, std::size_t> places;
  for (const Alert& alert : alerts) {
    const Touched one = alert.resolved ? Touched{take_resolved(alert)} : take_firing(alert);
    const auto [place, is_new] = places.emplace(one.incident, touched.size());
    if (is_new) touched.push_back(one);
    touched[place->second].firing |= one.firing;
  }
  for (const Touched& one : touched) {
    if (one.firing) resume(one.incident);
  }
  return touched;
}

Intake::Touched Intake::take_firing(const Alert& alert) {
  const std::vector<Firing> earlier = alerts_.firings_of(alert);
  const Firing* current = !earlier.empty() && !earlier.front().resolved_at ? &earlier.front() : nullptr;
  if (current != nullptr &&
      (alert.firing.empty() || current->firing.empty() || alert.firing == current->firing)) {
    if (current->firing.empty() && !alert.firing.empty()) alerts_.name_firing(current->id, alert.firing);
    return {current->case_id, true};
  }
  const auto same = std::ranges::find(earlier, alert.firing, &Firing::firing);
  if (current != nullptr && same == earlier.end() && began_before(alert.firing, current->firing)) {
    return {current->case_id, true};
  }
  if (!alert.firing.empty() && same != earlier.end() &&
      (same != earlier.begin() || clock_.now() - *same->resolved_at < reordering_window)) {
    return {same->case_id, false};
  }

  std::string incident;
  if (const auto open = incident_to_join(alert, !earlier.empty())) {
    add_alert(*open, alert);
    incident = open->id;
  } else {
    incident = open_incident(alert);
  }
  // It fires anew, so the firing before has ended, though nobody told us.
  if (current != nullptr) end_firing(*current, alert, "a newer firing");
  return {incident, true};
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
  if (!earlier.empty() && !earlier.front().resolved_at) return earlier.front().case_id;
  // It is kept, so that its start, if that is merely late, rings nobody.
  if (const auto incident = alerts_.firing_incident_of_group(alert.group)) {
    add_alert(casework_.cases.find(*incident).value(), alert);
    return *incident;
  }
  return open_incident(alert);
}

std::optional<Case> Intake::incident_to_join(const Alert& alert, bool fires_anew) const {
  const auto id = alerts_.firing_incident_of_group(alert.group);
  auto work = id ? casework_.cases.find(*id) : std::nullopt;
  if (!work) return std::nullopt;
  const auto incident = work->state.get<Incident>();
  if (incident.phase != Phase::ended) return work;
  const bool covered = incident.verdict->owner && clock_.now() - incident.due < owner_covers_group;
  return covered && !fires_anew ? work : std::nullopt;
}

std::string Intake::open_incident(const Alert& alert) {
  std::vector<std::string> warnings;
  Incident incident;
  Decision decision = alert.resolved ? resolve(incident, "its alerts", clock_.now())
                                     : climb(incident, settings_.ladder_for(alert, warnings), clock_.now());
  for (std::string& warning : warnings) decision.notices.push_back({"alert", std::move(warning)});
  decision.records.insert(decision.records.begin(), alert_entry(alert, alert.resolved));
  Case work = casework_.open(job_);
  work.state = incident;
  casework_.apply(work, std::move(decision));
  alerts_.add(alert, work.id, clock_.now());
  return work.id;
}

void Intake::add_alert(const Case& work, const Alert& alert) {
  alerts_.add(alert, work.id, clock_.now());
  casework_.record(work, alert_entry(alert, alert.resolved));
}

void Intake::end_firing(const Firing& firing, const Alert& alert, std::string_view by) {
  Case work = casework_.cases.find(firing.case_id).value();
  alerts_.resolve(firing.id, clock_.now());
  casework_.record(work, alert_entry(alert, true));
  if (!alerts_.any_firing(work.id)) resolve_incident(work, by);
}

void Intake::resolve_incident(Case& work, std::string_view by) {
  casework_.apply(
      work, change_incident(work, [&](Incident& incident) { return resolve(incident, by, clock_.now()); }));
}

bool Intake::resolve_by_hand(const std::string& incident) {
  if (!alerts_.any_firing(incident)) return false;
  Case work = casework_.cases.find(incident).value();
  alerts_.resolve_all_of(incident, clock_.now());
  resolve_incident(work, "an operator");
  return true;
}

void Intake::resume(const std::string& id) {
  Case work = casework_.cases.find(id).value();
  if (work.dials > 0 && work.next.at_rest()) casework_.intents.hurry(id, clock_.now());
  if (work.state.at("phase").get<Phase>() != Phase::stalled) return;
  casework_.apply(work, change_incident(work, [&](Incident& incident) {
                    std::vector<std::string> told_when_it_opened;
                    const Alert asked{.ladder = incident.ladder.id, .script = incident.ladder.script};
                    return climb(incident, settings_.ladder_for(asked, told_when_it_opened), clock_.now());
                  }));
}

}  // namespace readback
