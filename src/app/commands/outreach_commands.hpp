#pragma once

#include "app/options.hpp"
#include "base/error.hpp"

namespace readback {

struct OutreachOptions {
  std::string event_file;
  std::string roster_file;
  std::optional<int> lines;
  bool bad_rows_to_visits = false;
  bool hold = false;
  std::optional<std::string> listen;
  // Of the commands about an event that has been started.
  std::optional<std::string> event;
  std::string format = "text";
  std::string household;
  std::optional<std::string> stage;
  std::string by = "the command line";
  std::string note;
  std::string result;
};

ExitCode run_outreach_preflight(const CommonOptions& common, const OutreachOptions& options);
ExitCode run_outreach(const CommonOptions& common, const DialOptions& dial, const OutreachOptions& options);

// `document` and `action` are the names of one.
ExitCode run_outreach_document(const CommonOptions& common, const OutreachOptions& options,
                               std::string_view document);
ExitCode run_outreach_action(const CommonOptions& common, const OutreachOptions& options,
                             std::string_view action);
ExitCode run_outreach_add(const CommonOptions& common, const OutreachOptions& options);
ExitCode run_outreach_announce(const CommonOptions& common, const OutreachOptions& options);

}  // namespace readback
