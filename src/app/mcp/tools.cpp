#include "app/mcp/tools.hpp"

#include <fmt/format.h>

#include "app/commands/desk_commands.hpp"
#include "app/commands/event_desk.hpp"
#include "app/commands/ledger_commands.hpp"
#include "app/commands/outreach_mission.hpp"
#include "app/commands/page_command.hpp"
#include "app/commands/review_command.hpp"
#include "base/lines.hpp"
#include "judge/case_file.hpp"
#include "ledger/verifier.hpp"
#include "oncall/report.hpp"
#include "oncall/rota_reports.hpp"
#include "oncall/routes.hpp"
#include "oncall/statistics.hpp"
#include "outreach/reports.hpp"
#include "probe/history.hpp"
#include "review/call_files.hpp"
#include "review/desk/store.hpp"
#include "review/report.hpp"

namespace readback {
namespace {

Json judge_transcript_tool(Workspace& workspace, const Json& arguments) {
  std::string line = to_line(arguments);
  const std::size_t length = line.size();
  line.resize(length + LineBatch::padding);
  JudgeCase parsed;
  CaseParser().parse({.text = {line.data(), length}}, parsed);
  std::string reading;
  write_reading(parsed.id, workspace.configuration().judge.read(parsed.question, parsed.transcript), reading);
  Json report = parse_stored_json(reading);
  report.erase("id");
  return report;
}

// Models send a document as a value, or as its text.
std::string document_in(const Json& arguments, const char* name) {
  const Json& value = arguments[name];
  return value.is_string() ? value.get<std::string>() : to_line(value);
}

Json review_call_tool(Workspace& workspace, const Json& arguments) {
  ReviewOptions options;
  for (const auto& [field, ask] : member(arguments, "asks").items())
    options.asks.push_back(field + "=" + ask.get<std::string>());
  for (const auto& [field, words] : member(arguments, "questions").items())
    options.questions.push_back(field + "=" + words.get<std::string>());
  read_member(arguments, "ignore", options.ignored);
  read_member(arguments, "timezone", options.timezone);
  if (options.timezone && !zone_named(*options.timezone)) throw BadInput("timezone: is not a time zone");
  const Configuration& configuration = workspace.configuration();
  const review::Rules rules = rules_with_flags(configuration.review.rules, options);

  review::CallReader reader;
  Json reviews = Json::array();
  std::vector<std::string> problems;
  for (const JsonPiece& piece : review::pieces_of(document_in(arguments, "call"), "call")) {
    review::Reviewed reviewed = review_piece(piece, reader, rules, configuration.judge);
    for (const review::Review& one : reviewed.reviews)
      add_findings(one, reviews.emplace_back(summary_of(one)));
    std::ranges::move(reviewed.problems, std::back_inserter(problems));
  }
  if (reviews.empty()) throw BadInput(problems.empty() ? "call: holds no call" : problems.front());
  return {{"reviews", std::move(reviews)}, {"unreadable", problems}};
}

Json who_is_on_call_tool(Workspace& workspace, const Json& arguments) {
  std::optional<Desk> desk;
  if (DataDirectory::holds_data(data_path(workspace.common))) desk.emplace(workspace.common);
  const Mode mode = desk ? desk->data.mode() : Mode::sandbox;
  const Configuration configuration = load_for_paging(workspace.common, mode);
  const Rota rota(desk ? &desk->data.database() : nullptr, configuration.oncall, configuration.people);
  const auto at = arguments.contains("at") ? parse_zoned_time(arguments["at"])
                                           : (desk ? desk->clock().now() : SystemClock().now());
  if (!at) throw BadInput("at: must be a time with its zone, such as 2027-01-04T09:00:00Z");

  Json report{{"mode", mode},
              {"configuration", configuration.source},
              {"at", format_time(*at)},
              {"schedules", Json::array()},
              {"warnings", rota.gap_warnings(*at)}};
  for (const Ladder& ladder : configuration.oncall.ladders)
    report["ladders"].push_back(ladder_report(ladder, configuration.oncall, rota, *at));
  for (const auto& [id, schedule] : configuration.oncall.schedules)
    report["schedules"].push_back(schedule_report(schedule, rota, *at, *at, *at + 24h * 14));
  for (const auto& [id, person] : configuration.people.by_id()) report["names"][id] = person.name;
  return report;
}

Json preview_page_tool(Workspace& workspace, const Json& arguments) {
  const Configuration configuration = load_for_paging(workspace.common, Mode::sandbox);
  // By name only, so that no file is read that the configuration does not name.
  const std::string name = arguments.value("mapping", "generic");
  const auto own = configuration.oncall.mapping_files.find(name);
  const bool is_own = own != configuration.oncall.mapping_files.end();
  if (!is_own && std::ranges::count(built_in_mappings(), name) == 0)
    throw BadInput(fmt::format("mapping: must be {}, or one of [oncall.mappings]", built_in_mapping_names()));
  std::vector<Alert> alerts =
      AlertSource(is_own ? own->second : name)
          .read(document_in(arguments, "alert"), "alert", configuration.people.mask());
  // More would only fill the model's context.
  const std::size_t given = alerts.size();
  alerts.resize(std::min<std::size_t>(given, 20));
  return {{"configuration", configuration.source},
          {"alerts_left_out", given - alerts.size()},
          {"pages", previews_of(alerts, configuration, data_path(workspace.common))}};
}

Json preview_notice_tool(Workspace& workspace, const Json& arguments) {
  const MissionFiles files{arguments["event"], "event", arguments["roster"], "roster"};
  return preflight_of(read_mission(files, data_path(workspace.common)), workspace.configuration(),
                      std::nullopt);
}

Json notice_report_tool(Workspace& workspace, const Json& arguments) {
  OutreachOptions options;
  read_member(arguments, "event", options.event);
  const EventDesk open(workspace.common, options);
  return outreach::outreach_report(open.office.view_of(open.id), true);
}

Json verify_ledger_tool(Workspace& workspace, const Json& /*arguments*/) {
  return verification_report(verify_directory(data_path(workspace.common), {}));
}

Json list_incidents_tool(const Desk& desk, const Json& arguments) {
  Json incidents = Json::array();
  for (const auto& [id, serial] :
       Cases(desk.data.database())
           .newest(PagingJob::job_name, statuses_for(text_member(arguments, "status")), INT64_MAX,
                   arguments.value("limit", 20))) {
    Json& report = incidents.emplace_back(incident_report(desk.data.database(), id));
    for (const char* bulky : {"attempts", "alerts"}) report.erase(bulky);
  }
  return {{"incidents", std::move(incidents)}};
}

Json get_incident_tool(const Desk& desk, const Json& arguments) {
  return incident_report(desk.data.database(), find_incident(desk.data.database(), arguments["id"]));
}

Json list_inbox_tool(const Desk& desk, const Json& arguments) {
  Json items = Json::array();
  for (const InboxItem& item :
       Inbox(desk.data.database()).open_items(INT64_MAX, arguments.value("limit", 20)))
    items.push_back(inbox_report(item, desk.data.database(), describe_inbox_item));
  return {{"items", std::move(items)}};
}

Json paging_report_tool(const Desk& desk, const Json& arguments) {
  return acknowledgement_statistics(desk.data.database(), arguments.value("days", 30), desk.clock().now());
}

Json review_report_tool(const Desk& desk, const Json& /*arguments*/) {
  return review::review_trends(desk.data.database());
}

Json probe_report_tool(const Desk& desk, const Json& /*arguments*/) {
  return {{"probes", probe::History(desk.data.database(), desk.data.path()).newest_of_each()}};
}

// For a tool that reads the data as of one moment, and says whose it is.
template <Json (*Read)(const Desk&, const Json&)>
Json on_the_data(Workspace& workspace, const Json& arguments) {
  const Desk desk(workspace.common);
  Json report;
  desk.data.database().read_together([&] { report = Read(desk, arguments); });
  report["mode"] = desk.data.mode();
  return report;
}

}  // namespace

const Configuration& Workspace::configuration() {
  std::error_code absent;
  const auto written = std::filesystem::last_write_time(common.config.value_or(usual_config_path()), absent);
  if (!configuration_ || written != written_) configuration_ = load_without_samples(common);
  written_ = written;
  return *configuration_;
}

Json run_tool(const std::string& name, Workspace& workspace, const Json& arguments) {
  static const std::map<std::string, Json (*)(Workspace&, const Json&)> tools{
      {"judge_transcript", judge_transcript_tool},
      {"review_call", review_call_tool},
      {"who_is_on_call", who_is_on_call_tool},
      {"list_incidents", on_the_data<list_incidents_tool>},
      {"get_incident", on_the_data<get_incident_tool>},
      {"list_inbox", on_the_data<list_inbox_tool>},
      {"get_paging_report", on_the_data<paging_report_tool>},
      {"get_notice_report", notice_report_tool},
      {"get_review_report", on_the_data<review_report_tool>},
      {"get_probe_report", on_the_data<probe_report_tool>},
      {"verify_ledger", verify_ledger_tool},
      {"preview_page", preview_page_tool},
      {"preview_notice", preview_notice_tool},
  };
  return tools.at(name)(workspace, arguments);
}

}  // namespace readback
