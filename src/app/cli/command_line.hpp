#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <any>
#include <deque>

#include "app/listen_address.hpp"
#include "app/options.hpp"
#include "base/error.hpp"
#include "base/names.hpp"

namespace readback {

// The headings of the help.
enum class Section { start, jobs, desk, tools, upkeep };
constexpr auto names_of(Section /*tag*/) {
  return std::array{"Starting", "The jobs", "Day to day", "Tools", "Upkeep"};
}

// The tree of commands. The help, the manual page and shell completion all come from it.
class CommandLine {
 public:
  using Action = std::function<ExitCode()>;

  CommandLine();

  // Throws BadInput for a wrong command line.
  int run(int count, char** arguments);

  CLI::App& add(Section section, const char* name, const char* purpose, const std::string& example,
                const Action& action);
  CLI::App& add_group(Section section, const char* name, const char* purpose);
  CLI::App& add(CLI::App& group, const char* name, const char* purpose, const std::string& example,
                const Action& action);

  void add_dial_flags(CLI::App& command, const char* budget);
  CLI::Option* add_listen(CLI::App& command);

  // A place for a command's own options, which lasts as long as the tree.
  template <typename Options>
  Options& keep(Options initial = {}) {
    return std::any_cast<Options&>(kept_.emplace_back(std::move(initial)));
  }

  CommonOptions common;
  DialOptions dial;
  std::string listen = usual_listen_address;

 private:
  void add_common_flags(CLI::App& command);
  void add_self_description();

  CLI::App app_{"Places phone calls and proves what was said.", "readback"};
  Action chosen_;
  std::deque<std::any> kept_;
};

// Each is in the file of its subject.
void add_demo(CommandLine& line);
void add_init(CommandLine& line);
void add_doctor(CommandLine& line);
void add_serve(CommandLine& line);
void add_page(CommandLine& line);
void add_appointments(CommandLine& line);
void add_outreach(CommandLine& line);
void add_review(CommandLine& line);
void add_line(CommandLine& line);
void add_inbox(CommandLine& line);
void add_incidents(CommandLine& line);
void add_schedules(CommandLine& line);
void add_people(CommandLine& line);
void add_judge(CommandLine& line);
void add_suggest_mapping(CommandLine& line);
void add_mcp(CommandLine& line);
void add_ledger(CommandLine& line);
void add_upkeep(CommandLine& line);

}  // namespace readback
