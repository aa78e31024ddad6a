#include "outreach/routes.hpp"

#include <fmt/format.h>

#include <sstream>

#include "api/messages.hpp"
#include "base/crypto.hpp"
#include "base/limits.hpp"
#include "net/url.hpp"
#include "outreach/actions.hpp"
#include "outreach/enrolment.hpp"
#include "outreach/preflight.hpp"
#include "outreach/sheets.hpp"
#include "outreach/stages.hpp"
#include "outreach/stock_job.hpp"

namespace readback::outreach {
namespace {

constexpr const char* posted_event = "event";

EventView view_of(const OutreachSite& site, Database& database, EventId id) {
  const OutreachStore store(database);
  auto event = store.find_event(id);
  if (!event) throw unknown_id();
  return {store, site.outreach.settings, *std::move(event), site.site.clock.now(), site.site.mode};
}

EventView view_of(const OutreachSite& site, const ApiCall& call) {
  return view_of(site, *call.database, id_in(call));
}

HouseholdNotice notice_in(const EventView& view, std::optional<NoticeStage> stage, HouseholdId household) {
  auto notice =
      view.store.find_notice(view.event.id, stage.value_or(view.event.plan->first_stage()), household);
  if (!notice) throw unknown_id();
  return *std::move(notice);
}

template <NamedEnum Enum>
Enum named_in_query(const char* field, const std::string& name) {
  if (const auto found = from_name<Enum>(name)) return *found;
  Body::refuse(field, "is not one of its values");
}

template <NamedEnum Enum>
Enum query_choice(const ApiCall& call, const char* field, Enum fallback) {
  const std::string name = query_value(call.http.url, field);
  return name.empty() ? fallback : named_in_query<Enum>(field, name);
}

Roster roster_in(const Body& body, const OutreachEvent& event) {
  const std::string bytes = from_base64(body.text("roster", limits::http_body_bytes));
  if (bytes.empty()) Body::refuse("roster", "does not have the right form");
  return read_roster(bytes, body.holds("roster_name") ? body.text("roster_name") : "roster", event);
}

std::shared_ptr<const Roster> roster_to_take(const Body& body, const OutreachEvent& event) {
  auto roster = std::make_shared<const Roster>(roster_in(body, event));
  if (!body.flag_or("bad_rows_to_visits", false)) roster->refuse_bad_rows();
  return roster;
}

OutreachEvent event_in(const Body& body, Instant now) {
  return read_event_to_run(nullptr, body.text("event", limits::settings_file_bytes), posted_event, now);
}

void refuse_if_started(Database& database, const OutreachEvent& event) {
  if (OutreachStore(database).event_named(event.key))
    throw ApiError(409, "An event with this id has already been started.");
}

Answer preflight(const OutreachSite& site, const ApiCall& call) {
  const Body body(call);
  const Instant now = site.site.clock.now();
  const OutreachEvent event = event_in(body, now);
  refuse_if_started(*call.database, event);
  Json report = preflight_report(
      event, roster_in(body, event), site.outreach.settings, site.carriers,
      body.holds("lines") ? std::optional(body.number("lines", 1, 10'000)) : std::nullopt, now);
  report["mode"] = site.site.mode;
  return json_reply(report);
}

Answer start(const OutreachSite& site, const ApiCall& call) {
  const Body body(call);
  const Instant now = site.site.clock.now();
  const OutreachEvent event = event_in(body, now);
  return Commit{[&site, event, now, roster = roster_to_take(body, event), by = call.who->name] {
    refuse_if_started(site.site.writer, event);
    const EventId id = start_event(site.outreach, event, *roster, now, by);
    return json_reply(outreach_report(view_of(site, site.site.writer, id), true), 201);
  }};
}

Answer list_events(const OutreachSite& site, const ApiCall& call) {
  const OutreachStore store(*call.database);
  ListPage page(call, site.site.mode);
  for (const EventId id : store.events_before(page.cursor(), page.fetch()))
    page.add(id, [&] { return outreach_report(view_of(site, *call.database, id), false); });
  return page.reply(store.count_events());
}

Answer get_event(const OutreachSite& site, const ApiCall& call) {
  return json_reply(outreach_report(view_of(site, call), true));
}

Answer post_announcement(const OutreachSite& site, const ApiCall& call) {
  const auto stage = Body(call).choice<NoticeStage>("stage");
  if (stage <= NoticeStage::shutoff) Body::refuse("stage", "is not one of its values");
  return Commit{[&site, stage, id = view_of(site, call).event.id, by = call.who->name] {
    if (!announce(site.outreach, id, stage, by)) throw ApiError(409, "This event has already ended.");
    return json_reply(outreach_report(view_of(site, site.site.writer, id), false));
  }};
}

Answer export_document(const OutreachSite& site, const ApiCall& call) {
  constexpr std::array types{"text/plain", "text/csv", "text/html"};
  const EventView view = view_of(site, call);
  const Document document = query_choice(call, "what", Document::report);
  const SheetFormat format = query_choice(call, "format", SheetFormat::text);
  HttpResponse reply{
      200,
      {{"content-type", fmt::format("{}; charset=utf-8", types.at(static_cast<std::size_t>(format)))},
       {"content-security-policy", "default-src 'none'; style-src 'unsafe-inline'"}}};
  if (format == SheetFormat::csv)
    reply.headers["content-disposition"] =
        fmt::format(R"(attachment; filename="{}-{}.csv")", view.event.plan->key, name_of(document));
  write_document(view, document, format, [&](std::string_view part) { reply.body += part; });
  return reply;
}

Answer list_households(const OutreachSite& site, const ApiCall& call) {
  const EventView view = view_of(site, call);
  const NoticeStage stage = query_choice(call, "stage", view.event.plan->first_stage());
  std::set<State> chosen;
  std::istringstream names(query_value(call.http.url, "state"));
  for (std::string name; std::getline(names, name, ',');) chosen.insert(named_in_query<State>("state", name));
  const std::vector<State> states(chosen.begin(), chosen.end());
  ListPage page(call, site.site.mode);
  const auto add = [&](const HouseholdNotice& notice) {
    page.add(notice.household, [&] { return notice_report(view, notice); });
  };

  if (const std::string id = query_value(call.http.url, "contact_id"); !id.empty()) {
    const auto notice = view.store.find_notice(view.event.id, stage,
                                               view.store.household_named(view.event.id, id).value_or(0));
    const bool matches = notice && (chosen.empty() || chosen.contains(notice->state));
    if (matches) add(*notice);
    return page.reply(matches ? 1 : 0);
  }
  for (const HouseholdNotice& notice :
       view.store.notices(view.event.id, stage, states, page.skip(), page.fetch()))
    add(notice);
  return page.reply(view.store.count(view.event.id, stage, states));
}

Answer post_households(const OutreachSite& site, const ApiCall& call) {
  const StoredEvent event = view_of(site, call).event;
  return Commit{[&site, id = event.id, roster = roster_to_take(Body(call), *event.plan),
                 by = call.who->name] { return json_reply(add_households(site.outreach, id, *roster, by)); }};
}

Answer get_household(const OutreachSite& site, const ApiCall& call) {
  const EventView view = view_of(site, call);
  return json_reply(household_in_full(view, notice_in(view, {}, id_in(call, 1)).household));
}

Answer post_action(const OutreachSite& site, const ApiCall& call) {
  const Body body(call);
  const Deed deed{body.choice<Action>("action"), call.who->name, body.text_or_empty("note", 2'000),
                  body.holds("result") ? std::optional(body.choice<VisitResult>("result")) : std::nullopt};
  const auto stage = body.holds("stage") ? std::optional(body.choice<NoticeStage>("stage")) : std::nullopt;
  return Commit{[&site, deed, stage, id = id_in(call), household = id_in(call, 1)] {
    const EventView view = view_of(site, site.site.writer, id);
    if (!act_on(site.outreach, notice_in(view, stage, household), deed))
      throw ApiError(409, "This household's state does not allow that.");
    return json_reply(household_in_full(view, household));
  }};
}

Answer list_help(const OutreachSite& site, const ApiCall& call) {
  const EventView view = view_of(site, call);
  const HelpRequests requests(*call.database);
  ListPage page(call, site.site.mode);
  return page.reply_from(requests.of_event(view.event.id, page.skip(), page.fetch()),
                         requests.count(view.event.id).all,
                         [&](const HelpRequest& request) { return help_report(view, request); });
}

Commit change_request(const OutreachSite& site, const ApiCall& call,
                      std::function<void(const HelpRequest&)> change) {
  return {[&site, run = std::move(change), id = id_in(call), household = id_in(call, 1)] {
    const HelpRequests requests(site.site.writer);
    const auto request = requests.find(household);
    if (!request || request->event != id) throw unknown_id();
    run(*request);
    return json_reply(help_report(view_of(site, site.site.writer, id), *requests.find(household)));
  }};
}

Answer post_handled(const OutreachSite& site, const ApiCall& call) {
  return change_request(site, call, [&site, by = call.who->name](const HelpRequest& request) {
    mark_as_handled(site.outreach, request, by);
  });
}

Answer post_stock_call(const OutreachSite& site, const ApiCall& call) {
  return change_request(
      site, call,
      [&site, provider = Body(call).text("provider"), by = call.who->name](const HelpRequest& request) {
        if (const std::string refusal = approve_stock_call(site.outreach, request, provider, by);
            !refusal.empty())
          throw ApiError(409, refusal);
      });
}

}  // namespace

void add_outreach_routes(Routes& routes, const OutreachSite& site) {
  const std::string events = "/api/v1/outreach/events";
  const std::string event = events + "/{id}";
  routes.insert(
      routes.end(),
      {
          {"POST", "/api/v1/outreach/preflight", Scope::operate, with(site, preflight)},
          {"POST", events, Scope::operate, with(site, start)},
          {"GET", events, Scope::viewer, with(site, list_events)},
          {"GET", event, Scope::viewer, with(site, get_event)},
          {"POST", event + "/announce", Scope::operate, with(site, post_announcement)},
          {"GET", event + "/export", Scope::viewer, with(site, export_document)},
          {"GET", event + "/households", Scope::viewer, with(site, list_households)},
          {"POST", event + "/households", Scope::operate, with(site, post_households)},
          {"GET", event + "/households/{household}", Scope::viewer, with(site, get_household)},
          {"POST", event + "/households/{household}/actions", Scope::operate, with(site, post_action)},
          {"GET", event + "/help", Scope::viewer, with(site, list_help)},
          {"POST", event + "/help/{household}/handled", Scope::operate, with(site, post_handled)},
          {"POST", event + "/help/{household}/stock-call", Scope::operate, with(site, post_stock_call)},
      });
}

}  // namespace readback::outreach
