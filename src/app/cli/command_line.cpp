#include "app/cli/command_line.hpp"

#include "app/cli/self_description.hpp"
#include "base/terminal.hpp"

namespace readback {

CommandLine::CommandLine() {
  app_.set_version_flag("--version", "readback " READBACK_VERSION);
  app_.require_subcommand(1)->fallthrough();
  app_.footer("Start with:\n  readback demo");
  add_common_flags(app_);
  for (const auto add_commands :
       {add_demo, add_init, add_doctor, add_serve, add_page, add_appointments, add_outreach, add_review,
        add_line, add_inbox, add_incidents, add_schedules, add_people, add_judge, add_suggest_mapping,
        add_mcp, add_ledger, add_upkeep})
    add_commands(*this);
  add_self_description();
}

int CommandLine::run(int count, char** arguments) {
  try {
    app_.parse(count, arguments);
  } catch (const CLI::Success& help) {
    return app_.exit(help);
  } catch (const CLI::ParseError& error) {
    const CLI::App* reached = &app_;
    while (!reached->get_subcommands().empty()) reached = reached->get_subcommands().front();
    const bool wants_command = reached->get_require_subcommand_min() > 0;
    const std::vector<std::string> strays = app_.remaining(true);
    if (wants_command && (strays.empty() || strays.front() == "help")) {
      Terminal(stderr).print(app_.help());
      return static_cast<int>(ExitCode::bad_input);
    }
    throw BadInput(fmt::format("{} (see `{} --help`)",
                               wants_command ? strays.front() + ": is not a command" : error.what(),
                               full_name_of(*reached)));
  }
  return static_cast<int>(chosen_());
}

CLI::App& CommandLine::add(Section section, const char* name, const char* purpose, const std::string& example,
                           const Action& action) {
  return *add(app_, name, purpose, example, action).group(std::string(name_of(section)));
}

CLI::App& CommandLine::add_group(Section section, const char* name, const char* purpose) {
  return *app_.add_subcommand(name, purpose)
              ->require_subcommand(1)
              ->footer("")
              ->group(std::string(name_of(section)));
}

CLI::App& CommandLine::add(CLI::App& group, const char* name, const char* purpose, const std::string& example,
                           const Action& action) {
  CLI::App& command = *group.add_subcommand(name, purpose)->group("Commands");
  add_common_flags(command);
  command.footer(example_heading + example);
  if (group.get_footer().empty()) group.footer(command.get_footer());
  command.callback([this, action] { chosen_ = action; });
  return command;
}

void CommandLine::add_common_flags(CLI::App& command) {
  command.add_option("--config", common.config, "The configuration")->type_name("FILE");
  command.add_option("--data", common.data, "The data directory")->type_name("DIR");
  command.add_flag("--json", common.json, "Print JSON, one object a line");
  command.add_flag("--sandbox", common.sandbox, "Use the sandbox, where no real phone rings");
}

void CommandLine::add_dial_flags(CLI::App& command, const char* budget) {
  command.add_flag("--live", dial.live, "Ring real phones; needs the carriers' keys and --max-calls");
  command.add_option("--max-calls", dial.max_calls, budget)
      ->check(CLI::Range(1, 1'000'000'000).description(""))
      ->type_name("N");
  command.add_flag("--yes", dial.yes, "Stand in for typing PLACE");
}

CLI::Option* CommandLine::add_listen(CLI::App& command) {
  return command.add_option("--listen", listen, "Where to listen; " + listen + " by default")
      ->type_name("HOST:PORT");
}

// These two serve the build and the shell, so the help leaves them out.
void CommandLine::add_self_description() {
  const auto printing = [](std::function<std::string()> text) {
    return [text = std::move(text)] {
      Terminal(stdout).print(text());
      return ExitCode::success;
    };
  };
  auto& typed = keep<std::string>();
  add(app_, "manual", "Print the manual page", "readback manual | man -l -",
      printing([this] { return manual_page(app_); }))
      .group("");
  add(app_, "complete", "List the words that can follow", "readback complete 'readback led'",
      printing([&] { return completions(app_, typed); }))
      .group("")
      ->add_option("typed", typed, "The command line up to the cursor");
}

}  // namespace readback
