#include "app/commands/outreach_mission.hpp"

#include "app/data_directory.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/terminal.hpp"
#include "outreach/enrolment.hpp"
#include "outreach/preflight.hpp"
#include "sandbox/sandbox.hpp"

namespace readback {

MissionFiles read_mission_files(const OutreachOptions& options) {
  return {read_file(options.event_file, limits::settings_file_bytes), options.event_file,
          read_file(options.roster_file, limits::table_bytes), options.roster_file};
}

Mission read_mission(const MissionFiles& files, const std::filesystem::path& directory) {
  std::optional<DataDirectory> data;
  std::optional<outreach::OutreachStore> store;
  Mission mission{SystemClock().now()};
  if (DataDirectory::holds_data(directory)) {
    store.emplace(data.emplace(directory).database());
    mission.mode = data->mode();
    if (mission.mode == Mode::sandbox)
      mission.now = SandboxClock(directory / Sandbox::file_name, mission.now).now();
  }
  mission.event =
      outreach::read_event_to_run(store ? &*store : nullptr, files.event, files.event_name, mission.now);
  mission.has_started = store && store->event_named(mission.event.key);
  mission.roster = outreach::read_roster(files.roster, files.roster_name, mission.event);
  return mission;
}

Json preflight_of(const Mission& mission, const Configuration& configuration, std::optional<int> lines) {
  Json report = outreach::preflight_report(mission.event, mission.roster, configuration.outreach,
                                           configuration.carriers, lines, mission.now);
  if (mission.has_started)
    report["warnings"].push_back(
        "This event is under way, and this forecast is for a fresh start. `outreach report` has its own.");
  report["mode"] = mission.mode;
  return report;
}

ExitCode run_outreach_preflight(const CommonOptions& common, const OutreachOptions& options) {
  const Configuration configuration = load_configuration(common, Mode::sandbox);
  const Mission mission = read_mission(read_mission_files(options), data_path(common));
  const Json report = preflight_of(mission, configuration, options.lines);
  Terminal(stdout).print(common.json
                             ? to_line(report) + "\n"
                             : outreach::preflight_in_words(report) + "Preflight: nothing was dialled.\n");
  if (!options.bad_rows_to_visits) mission.roster.refuse_bad_rows();
  return ExitCode::success;
}

}  // namespace readback
