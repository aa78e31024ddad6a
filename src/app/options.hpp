#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/mode.hpp"

namespace readback {

// The flags that every command takes.
struct CommonOptions {
  std::optional<std::string> config;
  std::optional<std::string> data;
  bool json = false;
  bool sandbox = false;
};

// The flags of a command that dials.
struct DialOptions {
  bool live = false;
  std::optional<int> max_calls;
  bool yes = false;
};

// Where the configuration is without --config.
std::filesystem::path usual_config_path();

// The data directory of a command that dials in `mode`.
std::filesystem::path data_path(const CommonOptions& options, Mode mode);

// That of any other command: without --data, the live one if there is one and --sandbox is not given.
std::filesystem::path data_path(const CommonOptions& options);

}  // namespace readback
