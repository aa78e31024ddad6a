#pragma once

#include <optional>
#include <string>

#include "app/options.hpp"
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

}  // namespace readback
