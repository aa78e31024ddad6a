#pragma once

#include <filesystem>

#include <span>
#include "line/settings.hpp"

namespace readback::line {

// All that a tenant's calls need, made once at start-up.
struct Agent {
  // Throws BadInput when an announcement cannot be made.
  Agent(Tenant settings, const std::filesystem::path& data_directory);

  Tenant tenant;
  std::string instructions;
  std::string cue;  // To greet.
  std::vector<std::string> rule_audio;
  std::string apology_audio;
  std::filesystem::path archive;
};

// Null when no tenant has the id.
const Agent* find_agent(std::span<const Agent> agents, const std::string& tenant);

}  // namespace readback::line
