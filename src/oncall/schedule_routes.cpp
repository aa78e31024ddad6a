#include "net/url.hpp"
#include "oncall/rota_reports.hpp"
#include "oncall/routes.hpp"

namespace readback {
namespace {

constexpr Duration longest_span = 24h * 366;

Instant query_time(const ApiCall& call, const char* name, Instant fallback) {
  const std::string text = query_value(call.http.url, name);
  const auto time = text.empty() ? fallback : parse_zoned_time(text);
  if (!time)
    Body::refuse(name, "must be a time with its zone, such as 2027-01-04T09:00:00Z; write a plus as %2B");
  return *time;
}

void check_span(Instant from, Instant until) {
  if (until <= from || until - from > longest_span)
    Body::refuse("until", "must be after `from`, by at most 366 days");
}

Answer list_ladders(const OnCallSite& oncall, const ApiCall& call) {
  const Rota rota(call.database, oncall.settings, oncall.site.people);
  return ListPage(call, oncall.site.mode).reply_from(oncall.settings.ladders, [&](const Ladder& ladder) {
    return ladder_report(ladder, oncall.settings, rota, oncall.site.clock.now());
  });
}

Answer list_schedules(const OnCallSite& oncall, const ApiCall& call) {
  const Instant now = oncall.site.clock.now();
  const Instant from = query_time(call, "from", now);
  const Instant until = query_time(call, "until", from + 24h * 14);
  check_span(from, until);
  const Rota rota(call.database, oncall.settings, oncall.site.people);
  return ListPage(call, oncall.site.mode).reply_from(oncall.settings.schedules, [&](const auto& entry) {
    return schedule_report(entry.second, rota, now, from, until);
  });
}

Answer add_override(const OnCallSite& oncall, const ApiCall& call) {
  const Site& site = oncall.site;
  if (!oncall.settings.schedules.contains(call.parameters[0]))
    throw ApiError(404, "No schedule has this id.");
  const Body body(call);
  const Shift shift{body.text("person"), body.time("from"), body.time("until"), ShiftSource::override};
  if (site.people.find(shift.person) == nullptr) Body::refuse("person", "nobody has this id");
  check_span(shift.from, shift.until);
  return Commit{[&oncall, &site, shift, schedule = call.parameters[0], by = call.who->name] {
    const Json report{{"id", Rota(&site.writer, oncall.settings, site.people).add(schedule, shift)},
                      {"schedule", schedule},
                      {"person", shift.person},
                      {"from", format_time(shift.from)},
                      {"until", format_time(shift.until)}};
    Json data = report;
    data["by"] = by;
    site.casework.record("", {.type = "schedule.override_added", .data = std::move(data)});
    return json_reply(report, 201);
  }};
}

Answer remove_override(const OnCallSite& oncall, const ApiCall& call) {
  return Commit{[&oncall, id = whole_number("id", call.parameters[0], 1, INT64_MAX), by = call.who->name] {
    const Site& site = oncall.site;
    if (!Rota(&site.writer, oncall.settings, site.people).remove_override(id))
      throw ApiError(404, "No override has this id.");
    site.casework.record("", {.type = "schedule.override_removed", .data = {{"id", id}, {"by", by}}});
    return no_content();
  }};
}

}  // namespace

void add_schedule_routes(Routes& routes, const OnCallSite& oncall) {
  routes.insert(routes.end(),
                {
                    {"GET", "/api/v1/ladders", Scope::viewer, with(oncall, list_ladders)},
                    {"GET", "/api/v1/schedules", Scope::viewer, with(oncall, list_schedules)},
                    {"POST", "/api/v1/schedules/{id}/overrides", Scope::operate, with(oncall, add_override)},
                    {"DELETE", "/api/v1/overrides/{id}", Scope::operate, with(oncall, remove_override)},
                });
}

}  // namespace readback
