#include "app/commands/desk_commands.hpp"

#include <fmt/format.h>

#include "app/commands/desk.hpp"
#include "app/commands/storyteller.hpp"
#include "app/runtime.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "oncall/calendar_import.hpp"
#include "oncall/report.hpp"
#include "oncall/rota_reports.hpp"
#include "oncall/routes.hpp"

namespace readback {
namespace {

constexpr const char* command_line = "the command line";

void show_incident(const Desk& desk, const std::string& id) {
  if (desk.json) {
    desk.show(incident_report(desk.data.database(), id), "");
    return;
  }
  Storyteller storyteller(desk.data.database(), desk.terminal, true);
  storyteller.tell_news({id});
  storyteller.tell_verdict(id);
}

}  // namespace

std::string find_incident(Database& database, const std::string& id) {
  const std::vector<std::string> found = Cases(database).starting_with(PagingJob::job_name, lowercase(id));
  if (found.size() == 1) return found.front();
  throw BadInput(fmt::format("{}: {} id starts with this; `readback incidents list` shows them", id,
                             found.empty() ? "no incident's" : "more than one incident's"));
}

ExitCode run_incidents_list(const CommonOptions& common, int most) {
  const Desk desk(common);
  for (const auto& [id, serial] :
       Cases(desk.data.database()).newest(PagingJob::job_name, statuses_for(""), INT64_MAX, most)) {
    const Json report = incident_report(desk.data.database(), id);
    desk.show(report, fmt::format("{}  {}  {:<8}  {:<12}  {}", id.substr(0, 8),
                                  text_member(report, "opened_at"), text_member(report, "status"),
                                  text_member(report, "owner"), text_member(report, "title")));
  }
  return ExitCode::success;
}

ExitCode run_incidents_show(const CommonOptions& common, const std::string& id) {
  const Desk desk(common);
  show_incident(desk, find_incident(desk.data.database(), id));
  return ExitCode::success;
}

ExitCode run_incidents_resolve(const CommonOptions& common, const std::string& id) {
  const Desk desk(common);
  const std::string incident = find_incident(desk.data.database(), id);
  const Configuration configuration = load_configuration(common, desk.data.mode());
  Office office(configuration, desk.data, desk.clock(),
                find_destinations(configuration.write_back, desk.data.mode()));
  office.database.transaction([&] { office.intake.resolve_by_hand(incident, command_line); });
  show_incident(desk, incident);
  return ExitCode::success;
}

ExitCode run_inbox_list(const CommonOptions& common) {
  const Desk desk(common);
  const std::vector<InboxItem> items = Inbox(desk.data.database()).open_items();
  for (const InboxItem& item : items) {
    const std::string time = format_time(item.created_at);
    const Json report = inbox_report(item, desk.data.database(), describe_inbox_item);
    desk.show(report, fmt::format("{:>4}  {}  {}  {}", item.id, time, item.case_id.substr(0, 8),
                                  text_member(report, "message")));
  }
  if (items.empty()) desk.say("Nothing needs a person.");
  return ExitCode::success;
}

ExitCode run_inbox_done(const CommonOptions& common, std::int64_t item) {
  const Desk desk(common);
  if (!Inbox(desk.data.database()).mark_done(item, desk.clock().now())) {
    throw BadInput(fmt::format("{}: no open inbox item has this id", item));
  }
  desk.show({{"id", item}, {"done", true}}, fmt::format("Item {} is done.", item));
  return ExitCode::success;
}

ExitCode run_people_list(const CommonOptions& common) {
  const Desk desk(common);
  const Configuration configuration = load_configuration(common, desk.data.mode());
  for (const auto& [id, person] : configuration.people.by_id()) {
    const bool flagged = configuration.people.must_not_call(person.phone);
    const std::vector<std::string> jobs = Contacts(desk.data.database()).opt_outs(person.phone);
    desk.show(person_report(person, configuration.people, desk.data.database()),
              fmt::format("{:<12}  {:<16}  {}{}{}", id, person.phone.masked(), person.name,
                          flagged ? "  (do not call)" : "",
                          jobs.empty() ? "" : fmt::format("  (opted out of {})", fmt::join(jobs, ", "))));
  }
  return ExitCode::success;
}

ExitCode run_people_opt_in(const CommonOptions& common, const std::string& person) {
  const Desk desk(common);
  const Configuration configuration = load_configuration(common, desk.data.mode());
  const Person* found = configuration.people.find(person);
  if (found == nullptr)
    throw BadInput(fmt::format("{}: nobody in {} has this id", person, configuration.source));
  Office office(configuration, desk.data, desk.clock());
  office.database.transaction([&] { opt_in(*found, command_line, office.database, office.casework); });
  desk.show({{"id", person}, {"opted_out_of", Json::array()}},
            fmt::format("{} has no opt-out now.", found->name));
  return ExitCode::success;
}

ExitCode run_schedules_list(const CommonOptions& common) {
  const Desk desk(common);
  const Configuration configuration = load_configuration(common, desk.data.mode());
  const Rota rota(&desk.data.database(), configuration.oncall, configuration.people);
  const Instant now = desk.clock().now();
  for (const auto& [id, schedule] : configuration.oncall.schedules) {
    for (const Shift& shift : rota.timeline(schedule, now, now + 24h * 14)) {
      Json report = shift_report(shift);
      report["schedule"] = id;
      desk.show(report, fmt::format("{:<12}  {}  {:<12}  {}", id,
                                    cctz::format("%a %Y-%m-%d %H:%M %Z", shift.from, schedule.zone),
                                    shift.person.empty() ? "NOBODY" : shift.person, name_of(shift.source)));
    }
  }
  return ExitCode::success;
}

ExitCode run_schedules_import(const CommonOptions& common, const std::string& id, const std::string& path) {
  const Desk desk(common);
  const Configuration configuration = load_configuration(common, desk.data.mode());
  const auto schedule = configuration.oncall.schedules.find(id);
  if (schedule == configuration.oncall.schedules.end())
    throw BadInput(fmt::format("{}: {} has no schedule with this id", id, configuration.source));
  ImportedShifts imported = shifts_from_calendar(read_file(path, limits::calendar_bytes), path,
                                                 schedule->second, configuration.people, desk.clock().now());
  if (!imported.failure.empty()) throw BadInput(imported.failure);

  Rota rota(&desk.data.database(), configuration.oncall, configuration.people);
  desk.data.database().transaction([&] { rota.replace_imported(id, imported.shifts, false); });
  std::ranges::move(rota.gap_warnings(desk.clock().now()), std::back_inserter(imported.warnings));
  desk.show({{"schedule", id}, {"shifts", imported.shifts.size()}, {"warnings", imported.warnings}},
            fmt::format("Imported {} into {}.", counted(imported.shifts.size(), "shift"), id));
  for (const std::string& warning : imported.warnings) desk.say(desk.terminal.warning("Warning: ") + warning);
  return ExitCode::success;
}

}  // namespace readback
