#include "outreach/preflight.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "outreach/forecast.hpp"
#include "outreach/notice_script.hpp"
#include "outreach/sheets.hpp"

namespace readback::outreach {
namespace {

constexpr std::size_t most_previewed = 20;

using Rows = std::vector<const RosterRow*>;

Person person_in(const RosterRow& row) {
  return {.name = row.name, .phone = *row.phone, .zone = row.zone, .locale = row.locale};
}

Json scripts_for(const OutreachEvent& event, const Rows& to_ring, const std::string& caller) {
  std::map<std::string, const RosterRow*> first_speakers;
  for (const RosterRow* row : to_ring) first_speakers.emplace(language_of(row->locale), row);
  Json scripts = Json::array();
  for (const StageTimes& times : event.stages) {
    for (const auto& [language, row] : first_speakers) {
      const Script script = write_notice_call(event, times.stage, person_in(*row), row->address, caller);
      scripts.push_back({{"stage", times.stage},
                         {"locale", row->locale},
                         {"voicemail", script.no_details},
                         {"lines",
                          {script.opening, script.identity, script.message, script.question, script.read_back,
                           script.help_question}}});
    }
  }
  return scripts;
}

std::vector<std::string> warnings_about(const Rows& to_ring, const OutreachSettings& settings,
                                        const CarrierSettings& carriers) {
  std::map<std::string, std::pair<const RosterRow*, std::size_t>> alike;
  for (const RosterRow* row : to_ring)
    ++alike.try_emplace(row->phone->region() + row->locale, row, 0).first->second.second;
  std::map<std::string, std::size_t> obstacles;
  for (const auto& [place, group] : alike)
    obstacles[carriers.obstacle(settings.carriers, person_in(*group.first))] += group.second;
  obstacles.erase("");

  std::vector<std::string> warnings;
  warnings.reserve(obstacles.size());
  for (const auto& [obstacle, count] : obstacles)
    warnings.push_back(fmt::format("{} The calls to {} will be tried, and may end in visits.", obstacle,
                                   counted(count, "household")));
  return warnings;
}

Outlook outlook_before_calls(const OutreachEvent& event, const Roster& roster, const Rows& to_ring) {
  Outlook outlook{.to_ring = std::ssize(to_ring), .households = std::ssize(roster.rows)};
  for (std::size_t index = 0; index < to_ring.size(); index += to_ring.size() / forecast_sample + 1)
    outlook.sample.push_back(
        {to_ring[index]->zone, to_ring[index]->alternate.has_value(), 0, event.stages.front().opens});
  return outlook;
}

}  // namespace

Json preflight_report(const OutreachEvent& event, const Roster& roster, const OutreachSettings& settings,
                      const CarrierSettings& carriers, std::optional<int> lines, Instant now) {
  Json bad_rows = Json::array();
  Json preview = Json::array();
  Rows to_ring;
  for (const RosterRow& row : roster.rows) {
    if (!row.faults.empty()) {
      bad_rows.push_back({{"line", row.line}, {"contact_id", row.id}, {"faults", row.faults}});
    } else if (CarrierSettings::speaks(settings.carriers, row.locale)) {
      to_ring.push_back(&row);
    }
  }
  for (const RosterRow* row : std::span(to_ring).first(std::min(to_ring.size(), most_previewed))) {
    preview.push_back({{"contact_id", row->id},
                       {"first_name", row->name},
                       {"phone", row->phone->masked()},
                       {"alt_phone", row->alternate ? Json(row->alternate->masked()) : Json()},
                       {"locale", row->locale},
                       {"timezone", row->zone.name()}});
  }
  std::vector<std::string> warnings = warnings_about(to_ring, settings, carriers);
  if (!roster.unread_columns.empty())
    warnings.push_back(
        fmt::format("These columns are not read: {}.", fmt::join(roster.unread_columns, ", ")));
  const CarrierLimits limits =
      lines ? CarrierLimits{.concurrency = *lines, .pace = settings.limits.pace} : settings.limits;
  return {{"ready", bad_rows.empty()},
          {"event", event_report(event)},
          {"rows", roster.rows.size()},
          {"to_ring", to_ring.size()},
          {"language_callbacks", roster.rows.size() - to_ring.size() - bad_rows.size()},
          {"bad_rows", bad_rows},
          {"warnings", warnings},
          {"preview", std::move(preview)},
          {"scripts", scripts_for(event, to_ring, settings.caller)},
          {"forecast", forecast(event, outlook_before_calls(event, roster, to_ring), limits, now)}};
}

std::string preflight_in_words(const Json& report) {
  std::string text;
  Sheet sheet(SheetFormat::text, report["event"]["name"], [&](std::string_view part) { text += part; });
  sheet.note(times_in_words(report["event"]));
  sheet.note(
      fmt::format("Households: {}. To ring: {}. For a call-back in their own language: {}. Bad rows: {}.",
                  report["rows"].dump(), report["to_ring"].dump(), report["language_callbacks"].dump(),
                  report["bad_rows"].size()));
  sheet.table(
      report["to_ring"] > report["preview"].size() ? "The first who will be rung" : "Who will be rung",
      {{"Id", 10}, {"Name", 14}, {"Phone", 14}, {"Alternate", 14}, {"Language", 8}, {"Time zone"}});
  for (const Json& row : report["preview"])
    sheet.row({row["contact_id"], row["first_name"], row["phone"], text_member(row, "alt_phone"),
               row["locale"], row["timezone"]});
  for (const Json& script : report["scripts"]) {
    sheet.note(fmt::format("\nWhat they will hear ({}, {})", text_member(script, "stage"),
                           text_member(script, "locale")));
    for (const Json& line : script["lines"]) sheet.note("  " + line.get<std::string>());
    sheet.note("  A mailbox: " + text_member(script, "voicemail"));
  }
  sheet.note("\n" + forecast_in_words(report["forecast"].get<Forecast>()));
  for (const Json& warning : report["warnings"]) sheet.note("Warning: " + warning.get<std::string>());
  sheet.finish();
  return text;
}

}  // namespace readback::outreach
