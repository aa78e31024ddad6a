#pragma once

#include "app/commands/outreach_commands.hpp"
#include "app/configuration.hpp"
#include "outreach/roster.hpp"

namespace readback {

struct MissionFiles {
  std::string event;
  std::string event_name;  // What to call it in a message.
  std::string roster;
  std::string roster_name;
};

MissionFiles read_mission_files(const OutreachOptions& options);

// An event and its roster, as they will be run on one data directory.
struct Mission {
  Instant now;
  Mode mode = Mode::sandbox;  // Of the data, if there is any.
  bool has_started = false;
  outreach::OutreachEvent event;
  outreach::Roster roster;
};

Mission read_mission(const MissionFiles& files, const std::filesystem::path& directory);

Json preflight_of(const Mission& mission, const Configuration& configuration, std::optional<int> lines);

}  // namespace readback
