#pragma once

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

// The line by itself. It answers calls, and can place none.
ExitCode run_line(const CommonOptions& common, bool live, const std::string& listen);

struct ProbeOptions {
  std::string scenario;
  int calls = 1;
  std::optional<std::string> junit;
  std::optional<std::string> metrics;
  std::optional<std::string> wav;
  bool save = false;
};

ExitCode run_probe_command(const CommonOptions& common, const ProbeOptions& options);

}  // namespace readback
