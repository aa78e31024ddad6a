#include "outreach/enrolment.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "outreach/erasure.hpp"

namespace readback::outreach {
namespace {

class Enrolment {
 public:
  Enrolment(Outreach& outreach, EventId event, bool amends)
      : outreach_(outreach), store_(outreach.store), event_(store_.event(event)), amends_(amends) {}

  RosterChange take(const Roster& roster, const std::string& by) {
    for (const RosterRow& row : roster.rows) take(row);
    if (change_.added + change_.changed == 0) return change_;
    for (const StoredStage& stage : event_.stages) store_.save(event_.id, stage);
    const std::string family = family_of(event_.id);
    outreach_.casework.record(family,
                              {.type = "outreach.roster", .data = {{"households", change_}, {"by", by}}});
    if (store_.count(event_.id, event_.plan->first_stage(), std::array{State::language_callback}) > 0)
      outreach_.casework.tell(
          family, {"language", "Some households need a call from a person who speaks their language."});
    return change_;
  }

 private:
  void take(const RosterRow& row) {
    if (was_erased(store_, event_.id, row.id)) {
      if (amends_)
        throw BadInput(
            fmt::format("line {}, id {}: this household was erased; take its row out, or give it a new id",
                        row.line, row.id));
      ++change_.unchanged;
      return;
    }
    const auto pinned = [&](const std::optional<PhoneNumber>& number) {
      return number ? std::optional(Contacts(store_.database).pin(*number)) : std::nullopt;
    };
    Household household{store_.household_named(event_.id, row.id).value_or(0),
                        event_.id,
                        row.id,
                        row.name,
                        pinned(row.phone),
                        pinned(row.alternate),
                        row.locale,
                        row.zone.name(),
                        row.address,
                        fmt::format("{}", fmt::join(row.faults, "; "))};
    if (household.id != 0) return correct(household, row.line);
    if (event_.announced())
      throw BadInput(fmt::format("line {}, id {}: the event has ended, so it takes no new households",
                                 row.line, row.id));
    store_.save(household);
    HouseholdNotice notice{event_.id, event_.plan->first_stage(), household.id};
    outreach_.begin(notice, household, event_);
    store_.add(notice);
    ++change_.added;
    // A later stage that is over must still count them.
    for (StoredStage& stage : event_.stages) stage.due = stage.opens;
  }

  void correct(Household household, std::size_t line) {
    const Household known = store_.household(household.id);
    household.amended = known.amended;
    // A bad row must not wipe out what the crew needs.
    if (household.name.empty()) household.name = known.name;
    if (household.address.empty()) household.address = known.address;
    if (!household.contact) household.contact = known.contact;
    bool changed = known != household && (amends_ || !known.amended);
    if (changed) {
      refuse_if_another(known, household, line);
      household.amended = amends_;
      store_.save(household);
    }
    for (StoredStage& stage : event_.stages) {
      const auto before =
          changed || amends_ ? store_.find_notice(event_.id, stage.stage, household.id) : std::nullopt;
      if (!before || (before->state == State::removed && !amends_)) continue;
      const HouseholdNotice notice = after_correction(*before, known, household);
      outreach_.change(*before, notice);
      stage.fed_through = std::min(stage.fed_through, household.id - 1);
      changed = changed || notice.state != before->state;
    }
    ++(changed ? change_.changed : change_.unchanged);
  }

  // One household's confirmation must never stand for another's.
  void refuse_if_another(const Household& known, const Household& given, std::size_t line) const {
    const std::array differs{search_key(known.name) != search_key(given.name), known.contact != given.contact,
                             search_key(known.address) != search_key(given.address)};
    if (std::ranges::count(differs, true) < 2 ||
        !has_heard(store_.find_notice(event_.id, event_.plan->first_stage(), known.id)->state))
      return;
    throw BadInput(
        fmt::format("line {}, id {}: a household with this id has already heard, and this seems to be "
                    "another; give it a new id",
                    line, known.roster_id));
  }

  HouseholdNotice after_correction(const HouseholdNotice& before, const Household& known,
                                   const Household& given) const {
    const auto way_to_ring = [](const Household& of) {
      return std::tie(of.contact, of.alternate, of.locale, of.fault);
    };
    const bool has_new_number = known.contact != given.contact;
    const bool ends_calls =
        before.reason == Reason::refused || (before.reason == Reason::wrong_number && !has_new_number);
    HouseholdNotice notice = before;
    if (before.state == State::removed && ends_calls) {
      end_calls(notice, outreach_.course_of(event_, notice));
    } else if (before.state == State::calling) {
      if (has_new_number) notice.rung = before_first_rung;
    } else if (before.state == State::removed || (before.state <= State::visit_prepared && !ends_calls &&
                                                  way_to_ring(known) != way_to_ring(given))) {
      outreach_.begin(notice, given, event_);
    } else if (before.reason == Reason::wrong_number && has_new_number) {
      // Somebody has been sent already, but the later stages may ring.
      notice.reason = Reason::never_dialled;
    }
    return notice;
  }

  Outreach& outreach_;
  OutreachStore& store_;
  StoredEvent event_;
  bool amends_;
  RosterChange change_;
};

}  // namespace

OutreachEvent read_event_to_run(const OutreachStore* store, const std::string& source,
                                const std::string& file, Instant now) {
  OutreachEvent event = read_event(source, file, now);
  const auto id = store != nullptr ? store->event_named(event.key) : std::nullopt;
  if (!id) {
    refuse_if_late(event, file, now);
    return event;
  }
  const StoredEvent started = store->event(*id);
  event = read_event(source, file, started.created_at);
  if (event_report(event) != event_report(*started.plan)) {
    throw BadInput(fmt::format(
        R"({}: the event "{}" was started with another name, times or ladder; give this one a new id, )"
        "and announce the old one as cancelled",
        file, event.key));
  }
  return event;
}

EventId start_event(Outreach& outreach, const OutreachEvent& event, const Roster& roster, Instant now,
                    const std::string& by) {
  std::optional<EventId> id = outreach.store.event_named(event.key);
  if (id) {
    outreach.store.rewrite(*id, event);
    outreach.store.hold(*id, Instant(), "");
  } else {
    id = outreach.store.add(event, now);
    outreach.casework.record(
        family_of(*id), {.type = "outreach.started", .data = {{"event", event_report(event)}, {"by", by}}});
  }
  Enrolment(outreach, *id, false).take(roster, by);
  return *id;
}

RosterChange add_households(Outreach& outreach, EventId event, const Roster& roster, const std::string& by) {
  return Enrolment(outreach, event, true).take(roster, by);
}

}  // namespace readback::outreach
