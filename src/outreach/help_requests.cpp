#include "outreach/help_requests.hpp"

#include <fmt/format.h>

namespace readback::outreach {
namespace {

template <typename... Arguments>
std::vector<HelpRequest> requests_where(Database& database, std::string_view condition,
                                        const Arguments&... arguments) {
  using Text = std::optional<std::string>;
  return database
      .structs<HelpRequest, HouseholdId, EventId, HelpKind, Urgency, bool, bool, Instant, Text, Text, Text>(
          std::string("SELECT household_id, event_id, kind, urgency, may_contact_provider, danger, "
                      "asked_at, handled_by, incident_id, stock_case_id "
                      "FROM help_requests WHERE ")
              .append(condition),
          arguments...);
}

// What stands for a case in the request's own notices.
std::string key_of_request(const HelpRequest& request) {
  return family_of(request.event) + person_id_of(request.household);
}

}  // namespace

void HelpRequests::save(const HelpRequest& request) {
  database_.run(
      "INSERT INTO help_requests (household_id, event_id, kind, urgency, may_contact_provider, danger, "
      "asked_at, handled_by, incident_id, stock_case_id) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT (household_id) DO UPDATE SET kind = excluded.kind, urgency = excluded.urgency, "
      "may_contact_provider = excluded.may_contact_provider, danger = excluded.danger, "
      "asked_at = excluded.asked_at, handled_by = excluded.handled_by, "
      "incident_id = excluded.incident_id, stock_case_id = excluded.stock_case_id",
      request.household, request.event, request.kind, request.urgency, request.may_contact_provider,
      request.danger, request.asked_at, request.handled_by, request.incident, request.stock_case);
}

std::optional<HelpRequest> HelpRequests::find(HouseholdId household) const {
  return first_of(requests_where(database_, "household_id = ?", household));
}

std::vector<HelpRequest> HelpRequests::of_event(EventId event, std::int64_t skip, int most) const {
  return requests_where(
      database_,
      "event_id = ? ORDER BY handled_by IS NOT NULL, danger DESC, asked_at, household_id LIMIT ? OFFSET ?",
      event, most, skip);
}

HelpRequests::Counts HelpRequests::count(EventId event) const {
  return database_
      .structs<Counts, std::int64_t, std::int64_t, std::int64_t>(
          "SELECT COUNT(*), COUNT(*) - COUNT(handled_by), COUNT(CASE WHEN handled_by IS NULL "
          "AND danger = 1 THEN 1 END) "
          "FROM help_requests WHERE event_id = ?",
          event)
      .front();
}

std::vector<std::string> HelpRequests::incidents(EventId event) const {
  return database_.column<std::string>(
      "SELECT incident_id FROM help_requests WHERE event_id = ? AND incident_id IS NOT NULL", event);
}

void take_help_request(Outreach& outreach, const HouseholdNotice& notice, const Help& help) {
  HelpRequests requests(outreach.store.database);
  HelpRequest request = requests.find(notice.household).value_or(HelpRequest{notice.household, notice.event});
  // A later call does not make an open danger go away.
  request.danger = help.danger || (request.danger && !request.handled_by);
  request.kind = help.kind;
  request.urgency = help.urgency;
  request.may_contact_provider = help.may_contact_provider;
  request.asked_at = outreach.clock.now();
  request.handled_by.reset();

  // The inbox puts the roster's id in place of ours, so that the ledger holds none that it cannot erase.
  const std::string who = person_id_of(notice.household);
  const auto in_danger = [](const std::string& household) {
    return fmt::format("Somebody in {} may be in danger now", household);
  };
  outreach.casework.tell(key_of_request(request),
                         help.danger ? Notice{danger_notice, in_danger(who) + ". Ring them, or send help."}
                                     : Notice{"help", who + " has asked for help."});
  if (help.danger && !outreach.settings.danger_ladder.empty()) {
    request.incident = outreach.page(
        {{"id", key_of_request(request)},
         {"title", in_danger("household " + outreach.store.household(notice.household).roster_id)},
         {"severity", "critical"},
         {"service", notices_job},
         {"ladder", outreach.settings.danger_ladder}});
  }
  requests.save(request);
}

void mark_as_handled(Outreach& outreach, HelpRequest request, const std::string& by) {
  request.handled_by = by;
  HelpRequests(outreach.store.database).save(request);
  for (const char* kind : {danger_notice, "help"})
    outreach.casework.inbox.withdraw(key_of_request(request), kind, outreach.clock.now());
  outreach.casework.record(
      key_of_request(request),
      {.type = "help.handled", .data = {{"person", person_id_of(request.household)}, {"by", by}}});
}

}  // namespace readback::outreach
