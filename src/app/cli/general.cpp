#include "app/cli/command_line.hpp"
#include "app/commands/desk_commands.hpp"
#include "app/commands/doctor_command.hpp"
#include "app/commands/init_command.hpp"
#include "app/commands/serve_command.hpp"
#include "app/demo/demo_command.hpp"
#include "app/mcp/server.hpp"

namespace readback {
void add_init(CommandLine& line) {
  auto& jobs = line.keep<std::vector<std::string>>();
  line.add(Section::start, "init", "Write a commented configuration, and files to try it on",
           "readback init paging", [&] { return run_init(line.common, jobs); })
      .add_option("jobs", jobs, "One or more; it asks if none is given")
      ->type_name(fmt::format("{{{}}}", fmt::join(starter_names(), ",")));
}

void add_demo(CommandLine& line) {
  auto& options = line.keep<DemoOptions>();
  CLI::App& demo =
      line.add(Section::start, "demo", "Play three pages and a forged ledger in the sandbox",
               "readback demo --serve", [&] { return run_demo(line.common, options, line.listen); });
  CLI::Option* serve = demo.add_flag("--serve", options.serve, "Open the console on sample data instead");
  demo.add_flag("--read-only", options.read_only, "For a public showing: no sign-in, and no changes")
      ->needs(serve);
  line.add_listen(demo)->needs(serve);
  demo.add_option("--html", options.html, "Write one file that replays it in a browser")
      ->type_name("FILE")
      ->excludes(serve);
}

void add_serve(CommandLine& line) {
  CLI::App& serve =
      line.add(Section::start, "serve", "Take alerts over HTTP, page for them, and serve the console",
               "readback serve --sandbox --config team.toml",
               [&] { return run_serve(line.common, line.dial, line.listen); });
  line.add_listen(serve);
  line.add_dial_flags(serve, "The most calls in any 24 hours");
}

void add_inbox(CommandLine& line) {
  auto& item = line.keep<std::int64_t>();
  CLI::App& inbox = line.add_group(Section::desk, "inbox", "See what needs a person");
  line.add(inbox, "list", "List the open items", "readback inbox list",
           [&] { return run_inbox_list(line.common); });
  line.add(inbox, "done", "Close an item", "readback inbox done 12",
           [&] { return run_inbox_done(line.common, item); })
      .add_option("id", item, "Its id")
      ->required();
}

void add_doctor(CommandLine& line) {
  line.add(Section::start, "doctor", "Check the configuration, keys and schedules, without dialling",
           "readback doctor --config team.toml", [&] { return run_doctor(line.common); });
}

void add_mcp(CommandLine& line) {
  line.add(Section::tools, "mcp", "Serve tools to an AI agent over standard input; none can place a call",
           "readback mcp --config team.toml", [&] { return run_mcp(line.common); });
}

}  // namespace readback
