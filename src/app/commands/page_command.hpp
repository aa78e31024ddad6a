#pragma once

#include <optional>
#include <string>

#include "app/configuration.hpp"
#include "base/error.hpp"

namespace readback {

struct PageOptions {
  std::string alert_file;
  std::string mapping = "generic";
  std::optional<std::string> ladder;
  std::optional<std::string> listen;
  bool preview = false;
};

ExitCode run_page(const CommonOptions& common, const DialOptions& dial, const PageOptions& page);

// Whom the alerts would ring now, with the overrides that `directory` holds.
std::vector<Json> previews_of(const std::vector<Alert>& alerts, const Configuration& configuration,
                              const std::filesystem::path& directory);

}  // namespace readback
