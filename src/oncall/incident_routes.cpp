#include "base/text.hpp"
#include "language/redaction.hpp"
#include "net/url.hpp"
#include "oncall/report.hpp"
#include "oncall/routes.hpp"
#include "oncall/statistics.hpp"

namespace readback {
namespace {

const std::string& incident_in(const ApiCall& call) {
  const auto found = Cases(*call.database).find(call.parameters[0]);
  if (!found || found->job != PagingJob::job_name) throw ApiError(404, "No incident has this id.");
  return call.parameters[0];
}

Answer list_incidents(const OnCallSite& oncall, const ApiCall& call) {
  const std::vector<std::string> statuses = statuses_for(query_value(call.http.url, "status"));
  const Cases cases(*call.database);
  ListPage page(call, oncall.site.mode);
  for (const Cases::Listed& listed :
       cases.newest(PagingJob::job_name, statuses, page.cursor(), page.fetch())) {
    page.add(listed.serial, [&] { return incident_report(*call.database, listed.id); });
  }
  auto counts = cases.count_by_status(PagingJob::job_name);
  std::int64_t total = 0;
  for (const std::string& status : statuses) total += counts[status];
  return page.reply(total);
}

Answer get_incident(const OnCallSite& /*oncall*/, const ApiCall& call) {
  return json_reply(incident_in_full(*call.database, incident_in(call)));
}

// `act` is false when the incident's state does not allow it.
Commit act_on(const OnCallSite& oncall, const ApiCall& call, const char* refusal,
              std::function<bool(const std::string&)> act) {
  return {[&oncall, id = incident_in(call), refusal, act = std::move(act)] {
    if (!act(id)) throw ApiError(409, refusal);
    return json_reply(incident_in_full(oncall.site.writer, id));
  }};
}

Answer acknowledge(const OnCallSite& oncall, const ApiCall& call) {
  const Body body(call);
  const People& people = oncall.site.people;
  const Confirmation confirmation{call.who->name, body.text("person"),
                                  people.mask().apply(redact(one_line(body.text("evidence", 2'000), 2'000)))};
  if (people.find(confirmation.person) == nullptr) Body::refuse("person", "nobody has this id");
  return act_on(
      oncall, call, "It has an owner already, or is resolved.",
      [&oncall, confirmation](const std::string& id) { return oncall.intake.confirm(id, confirmation); });
}

Answer start_work(const OnCallSite& oncall, const ApiCall& call) {
  return act_on(oncall, call, "Only an incident with an owner can be worked on.",
                [&oncall, by = call.who->name](const std::string& id) {
                  return oncall.intake.mark_as_worked_on(id, by);
                });
}

Answer resolve_incident(const OnCallSite& oncall, const ApiCall& call) {
  return act_on(oncall, call, "It is resolved already.",
                [&oncall, by = call.who->name](const std::string& id) {
                  return oncall.intake.resolve_by_hand(id, by);
                });
}

Answer get_statistics(const OnCallSite& oncall, const ApiCall& call) {
  Json statistics = acknowledgement_statistics(
      *call.database, static_cast<int>(query_number(call, "days", 30, 1, 366)), oncall.site.clock.now());
  statistics["mode"] = oncall.site.mode;
  return json_reply(statistics);
}

}  // namespace

std::vector<std::string> statuses_for(const std::string& filter) {
  std::vector<std::string> statuses;
  for (const std::string status : names_of(IncidentStatus{})) {
    if (filter.empty() || filter == status ||
        (filter == "open" && status != name_of(IncidentStatus::resolved)))
      statuses.push_back(status);
  }
  if (statuses.empty()) Body::refuse("status", "must be open, paging, owned, unowned, stalled or resolved");
  return statuses;
}

Json incident_in_full(Database& database, const std::string& incident) {
  Json report = incident_report(database, incident);
  for (const Record& record : LedgerReader(database).records_of(incident))
    report["timeline"].push_back(record_report(record));
  return report;
}

void add_incident_routes(Routes& routes, const OnCallSite& oncall) {
  routes.insert(
      routes.end(),
      {
          {"GET", "/api/v1/incidents", Scope::viewer, with(oncall, list_incidents)},
          {"GET", "/api/v1/incidents/{id}", Scope::viewer, with(oncall, get_incident)},
          {"POST", "/api/v1/incidents/{id}/acknowledge", Scope::operate, with(oncall, acknowledge)},
          {"POST", "/api/v1/incidents/{id}/working", Scope::operate, with(oncall, start_work)},
          {"POST", "/api/v1/incidents/{id}/resolve", Scope::operate, with(oncall, resolve_incident)},
          {"GET", "/api/v1/stats", Scope::viewer, with(oncall, get_statistics)},
      });
}

}  // namespace readback
