#pragma once

#include <optional>
#include <string>

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

struct DemoOptions {
  std::optional<std::string> html;
  bool serve = false;
  bool read_only = false;
};

// Three pages and a forged ledger, in the sandbox: on the terminal, or as one HTML file. With --data, what it
// stored is kept there.
ExitCode run_demo(const CommonOptions& common, const DemoOptions& demo, const std::string& listen);

// The console, on weeks of sample history and with new alerts as time passes.
ExitCode serve_showcase(const std::filesystem::path& directory, const std::string& listen, bool read_only,
                        bool json);

}  // namespace readback
