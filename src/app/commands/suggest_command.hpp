#pragma once

#include <optional>
#include <string>

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

struct SuggestOptions {
  std::string payload_file;
  std::optional<std::string> output;
};

ExitCode run_suggest_mapping(const CommonOptions& common, const SuggestOptions& suggest);

}  // namespace readback
