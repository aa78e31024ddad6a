#include "outreach/reports.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/guards.hpp"
#include "outreach/actions.hpp"
#include "outreach/forecast.hpp"
#include "outreach/stock_job.hpp"
#include "switchboard/call_report.hpp"

namespace readback::outreach {
namespace {

using Totals = std::map<std::string, std::int64_t, std::less<>>;

Totals totals_of(const std::vector<NoticeCount>& counts) {
  Totals totals;
  for (const NoticeCount& alike : counts) {
    const auto count_if = [&](const char* name, bool holds) { totals[name] += holds ? alike.households : 0; };
    count_if("listed", true);
    // A call to somebody who was removed later was still placed.
    totals["calls_placed"] += alike.calls;
    if (alike.state == State::removed) continue;
    count_if("in_scope", true);
    count_if("attempted", alike.contact != Contact::none);
    count_if("live_reached", alike.contact == Contact::live);
    count_if("confirmed", alike.state == State::confirmed);
    count_if("confirmed_by_operator", alike.state == State::confirmed_by_operator);
    count_if("informed_at_door", alike.state == State::informed_at_door);
    count_if("voicemail_only", alike.contact == Contact::voicemail && !has_heard(alike.state));
    count_if("wrong_number", alike.reason == Reason::wrong_number);
    count_if("refused", alike.reason == Reason::refused);
    count_if("language_callback", alike.reason == Reason::language);
    count_if("visits_pending", std::ranges::count(visit_states, alike.state) > 0);
  }
  return totals;
}

Json stage_report(const EventView& view, const StoredStage& stage) {
  const std::vector<NoticeCount> counts = view.store.counts(view.event.id, stage.stage);
  Totals totals = totals_of(counts);
  Totals buckets;
  Totals reasons;
  for (const NoticeCount& alike : counts) {
    buckets[std::string(name_of(alike.state))] += alike.households;
    if (!is_settled(alike.state)) reasons[std::string(name_of(alike.reason))] += alike.households;
  }
  Json report{{"stage", stage.stage},
              {"opens", format_time(stage.opens)},
              {"closes", format_time(stage.closes)},
              {"buckets", buckets},
              {"reasons", reasons}};
  for (const auto& [name, denominator] : funnel)
    report["counts"][name] = {{"count", totals[name]}, {"of", totals[denominator]}, {"of_what", denominator}};
  return report;
}

Outlook outlook_of(const EventView& view) {
  const NoticeStage stage = view.event.plan->first_stage();
  Outlook outlook;
  for (const NoticeCount& alike : view.store.counts(view.event.id, stage)) {
    if (alike.state == State::removed) continue;
    outlook.households += alike.households;
    outlook.calls += alike.calls - (alike.state == State::calling ? alike.households : 0);
    if (alike.state <= State::calling) outlook.to_ring += alike.households;
    if (has_heard(alike.state)) outlook.reached += alike.households;
    if (alike.state > State::calling && alike.contact == Contact::live)
      (alike.state == State::confirmed ? outlook.confirmations : outlook.other_answers) += alike.households;
  }
  for (const State state : {State::calling, State::waiting}) {
    for (const HouseholdId id :
         view.store.sample(view.event.id, stage, state, outlook.to_ring / forecast_sample + 1)) {
      const HouseholdNotice notice = *view.store.find_notice(view.event.id, stage, id);
      const Household household = view.store.household(id);
      outlook.sample.push_back({zone_named(household.timezone).value(), household.alternate.has_value(),
                                std::max(notice.rung, 0), notice.due});
    }
  }
  return outlook;
}

std::string status_of_event(const StoredEvent& event, Instant now) {
  if (const auto announced = event.announced()) return std::string(name_of(*announced));
  if (now < event.stages.front().opens) return "scheduled";
  if (now < event.plan->cutoff()) return "calling";
  return now < event.plan->ends ? "past_cutoff" : "over";
}

Json masked_number(const EventView& view, const std::optional<ContactId>& contact) {
  return contact ? Json(Contacts(view.store.database).number(*contact).masked()) : Json();
}

}  // namespace

Json outreach_report(const EventView& view, bool with_forecast) {
  const StoredEvent& event = view.event;
  const std::string status = status_of_event(event, view.now);
  const HelpRequests::Counts help = HelpRequests(view.store.database).count(event.id);
  Json report{{"id", event.id},
              {"event", event_report(*event.plan)},
              {"status", status},
              {"now", format_time(view.now)},
              {"trouble", event.trouble.empty() ? Json() : Json(event.trouble)},
              {"help", {{"open", help.open}, {"in_danger", help.in_danger}}},
              {"providers", Json::array()},
              {"forecast", nullptr},
              {"mode", view.mode}};
  std::int64_t calls = 0;
  for (const StoredStage& stage : event.stages) {
    if (stage.opens > view.now && stage.stage != event.plan->first_stage()) continue;
    report["stages"].push_back(stage_report(view, stage));
    calls += report["stages"].back()["counts"]["calls_placed"]["count"].get<std::int64_t>();
  }
  report["calls_placed"] = calls;
  for (const char* part : {"counts", "buckets", "reasons"}) report[part] = Json(report["stages"][0][part]);
  for (const auto& [id, provider] : view.settings.providers.by_id())
    report["providers"].push_back({{"id", id}, {"name", provider.name}});
  if (with_forecast && (status == "scheduled" || status == "calling"))
    report["forecast"] = forecast(*event.plan, outlook_of(view), view.settings.limits, view.now);
  return report;
}

std::int64_t count_unreached(const Json& report) {
  const auto count = [&](const char* name) { return report["counts"][name]["count"].get<std::int64_t>(); };
  return count("in_scope") - count("confirmed") - count("confirmed_by_operator") - count("informed_at_door");
}

Json notice_report(const EventView& view, const HouseholdNotice& notice) {
  const Household household = view.store.household(notice.household);
  Json next_call;
  if (notice.state == State::waiting) {
    const auto hours = view.event.plan->calling_hours(notice.stage);
    const Instant due = std::max(notice.due, view.now);
    const Instant at =
        hours ? window_opening(*hours, zone_named(household.timezone).value(), due).value_or(due) : due;
    if (at < view.event.find(notice.stage)->closes) next_call = format_time(at);
  }
  return {{"id", household.id},
          {"contact_id", household.roster_id},
          {"first_name", household.name},
          {"phone", masked_number(view, household.contact)},
          {"alt_phone", masked_number(view, household.alternate)},
          {"locale", household.locale},
          {"timezone", household.timezone},
          {"address", household.address},
          {"fault", household.fault},
          {"stage", notice.stage},
          {"state", notice.state},
          {"reason", is_settled(notice.state) ? Json() : Json(notice.reason)},
          {"calls", notice.calls},
          {"next_call_at", std::move(next_call)},
          {"evidence", notice.evidence},
          {"by", notice.by},
          {"approved_by", notice.approved_by},
          {"visit_result", notice.visit_result},
          {"actions", actions_allowed(view.event, notice, view.now)}};
}

Json household_in_full(const EventView& view, HouseholdId household) {
  const auto help = HelpRequests(view.store.database).find(household);
  Json report{{"help", help ? help_report(view, *help) : Json()}};
  for (const StoredStage& stage : view.event.stages) {
    const auto notice = view.store.find_notice(view.event.id, stage.stage, household);
    if (!notice) continue;
    report["notices"].push_back({{"notice", notice_report(view, *notice)},
                                 {"attempts", attempts_of_case(view.store.database, notice->case_id)}});
  }
  return report;
}

Json help_report(const EventView& view, const HelpRequest& request) {
  const Household household = view.store.household(request.household);
  return {{"household", household.id},
          {"contact_id", household.roster_id},
          {"first_name", household.name},
          {"address", household.address},
          {"kind", request.kind},
          {"urgency", request.urgency},
          {"may_contact_provider", request.may_contact_provider},
          {"danger", request.danger},
          {"asked_at", format_time(request.asked_at)},
          {"handled_by", request.handled_by},
          {"incident", request.incident},
          {"stock_call",
           request.stock_case ? stock_call_report(view.store.database, *request.stock_case) : Json()}};
}

void for_each_notice(const EventView& view, std::span<const State> states,
                     const std::function<void(const Json&)>& visit) {
  constexpr int at_a_time = 1'000;
  for (HouseholdId after = 0;;) {
    const auto notices =
        view.store.notices(view.event.id, view.event.plan->first_stage(), states, after, at_a_time);
    if (notices.empty()) return;
    for (const HouseholdNotice& notice : notices) visit(notice_report(view, notice));
    after = notices.back().household;
  }
}

void describe_outreach_item(Database& database, const std::string& case_id, Json& item) {
  static const RE2 person(R"((household:(\d+)(?::alternate)?))");
  const auto event = event_of_case(case_id);
  if (!event) return;
  item["outreach"] = *event;
  item["incident"] = nullptr;
  const std::string message = item["message"];
  std::string id;
  HouseholdId number = 0;
  const auto household = RE2::PartialMatch(message, person, &id, &number)
                             ? OutreachStore(database).find_household(number)
                             : std::nullopt;
  if (household)
    item["message"] =
        replaced(message, id, (message.starts_with(id) ? "Household " : "household ") + household->roster_id);
}

}  // namespace readback::outreach
