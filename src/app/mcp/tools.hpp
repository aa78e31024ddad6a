#pragma once

#include "app/configuration.hpp"
#include "base/json.hpp"

namespace readback {

// What the tools work on. It has no carrier and no engine, so none of them can place a call.
class Workspace {
 public:
  explicit Workspace(CommonOptions options) : common(std::move(options)) { common.json = true; }

  // As the file is now.
  const Configuration& configuration();

  CommonOptions common;

 private:
  std::optional<Configuration> configuration_;
  std::filesystem::file_time_type written_;
};

// `name` is one of tools.json, and `arguments` fit its schema there. Throws BadInput for what they get wrong.
Json run_tool(const std::string& name, Workspace& workspace, const Json& arguments);

}  // namespace readback
