#pragma once

#include <fmt/core.h>

#include "app/data_directory.hpp"
#include "app/options.hpp"
#include "base/json.hpp"
#include "base/terminal.hpp"
#include "sandbox/sandbox.hpp"

namespace readback {

// An existing data directory, on the clock that it lives by, with output in the form asked for.
class Desk {
 public:
  explicit Desk(const CommonOptions& common, bool for_a_person = true)
      : data(data_path(common)), json(common.json) {
    if (data.mode() == Mode::sandbox)
      sandbox_clock_.emplace(data.path() / Sandbox::file_name, system_clock_.now());
    if (for_a_person)
      say(terminal.faint(fmt::format("{} data in {}", data.mode() == Mode::live ? "LIVE" : "SANDBOX",
                                     data.path().string())));
  }

  const Clock& clock() const {
    return sandbox_clock_ ? static_cast<const Clock&>(*sandbox_clock_) : system_clock_;
  }

  void say(std::string_view line) const {
    if (!json) terminal.print(fmt::format("{}\n", line));
  }

  void show(Json item, std::string_view line) const {
    item["mode"] = data.mode();
    json ? terminal.print(to_line(item) + "\n") : say(line);
  }

  const DataDirectory data;
  const Terminal terminal{stdout};
  const bool json;

 private:
  SystemClock system_clock_;
  std::optional<SandboxClock> sandbox_clock_;
};

}  // namespace readback
