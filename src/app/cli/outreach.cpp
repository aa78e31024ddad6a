#include "app/cli/command_line.hpp"
#include "app/commands/outreach_commands.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

void add_roster_flags(CLI::App& command, OutreachOptions& options) {
  command.add_option("--roster", options.roster_file, "The households, as CSV or XLSX")
      ->required()
      ->type_name("FILE");
  command.add_flag("--bad-rows-to-visits", options.bad_rows_to_visits,
                   "Send bad rows straight to the visit list");
}

void add_event_commands(CommandLine& line, CLI::App& group, OutreachOptions& options) {
  const auto about_event = [&](const std::string& name, const char* purpose, const char* example,
                               const std::function<ExitCode()>& action) -> CLI::App& {
    CLI::App& command =
        line.add(group, name.c_str(), purpose, fmt::format("readback outreach {} {}", name, example), action);
    command.add_option("--id", options.event, "The event's id; the newest by default")->type_name("ID");
    return command;
  };
  for (const auto& [name, purpose] : {std::pair{"report", "Give each count with its denominator"},
                                      {"visits", "List the households that somebody must go to"},
                                      {"households", "List every household, with its state and evidence"}}) {
    about_event(name, purpose, "--format html > page.html",
                [&, document = name] { return run_outreach_document(line.common, options, document); })
        .add_option("--format", options.format, "text by default")
        ->check(CLI::IsMember({"text", "json", "csv", "html"}));
  }
  add_roster_flags(about_event("add", "Add households to an event, or correct them", "--roster more.csv",
                               [&] { return run_outreach_add(line.common, options); }),
                   options);
  about_event("announce", "Tell every household that it is over, or off", "restored",
              [&] { return run_outreach_announce(line.common, options); })
      .add_option("stage", options.stage, "What to tell them")
      ->required()
      ->check(CLI::IsMember({"restored", "cancelled"}));

  const auto about_household = [&](const char* action, const char* purpose,
                                   const char* example) -> CLI::App& {
    CLI::App& command = about_event(replaced(action, "_", "-"), purpose, example, [&, action] {
      return run_outreach_action(line.common, options, action);
    });
    command.add_option("contact_id", options.household, "The household")->required();
    command.add_option("--by", options.by, "Your name")->required()->type_name("NAME");
    command.add_option("--note", options.note, "The evidence, or a remark")->type_name("TEXT");
    command.add_option("--stage", options.stage, "The first by default")
        ->check(CLI::IsMember({"advance", "imminent", "shutoff", "restored", "cancelled"}));
    return command;
  };
  about_household("confirm", "Vouch that a household has heard",
                  "H07 --by dana --note 'Spoke to Linh at 14:05'");
  about_household("retry", "Ring a household again", "H08 --by dana");
  about_household("send_visit", "Stop ringing a household, and prepare its visit", "H08 --by dana");
  about_household("approve_visit", "Approve a prepared visit", "H04 --by dana");
  about_household("record_visit", "Record what came of a visit", "H04 --by dana --result informed")
      .add_option("--result", options.result, "What came of it")
      ->required()
      ->check(CLI::IsMember({"informed", "notice_left", "nobody_home", "wrong_address"}));
  about_household("remove", "Take a household out of an event", "H05 --by dana --note 'Moved away'");
}

}  // namespace

void add_outreach(CommandLine& line) {
  auto& options = line.keep<OutreachOptions>();
  CLI::App& group = line.add_group(Section::jobs, "outreach",
                                   "Give every household a safety notice, or send somebody to the door");
  const std::string files = " --event event.toml --roster roster.csv";
  CLI::App& preflight = line.add(
      group, "preflight", "Check an event and its roster, forecast it, and dial nothing",
      "readback outreach preflight" + files, [&] { return run_outreach_preflight(line.common, options); });
  CLI::App& run = line.add(group, "run", "Start an event, or take it up again, and place its calls",
                           "readback outreach run --sandbox" + files,
                           [&] { return run_outreach(line.common, line.dial, options); });
  for (CLI::App* command : {&preflight, &run}) {
    command->add_option("--event", options.event_file, "The event, as TOML")->required()->type_name("FILE");
    add_roster_flags(*command, options);
    command->add_option("--lines", options.lines, "Calls at once, for a forecast or the sandbox")
        ->check(CLI::Range(1, 10'000).description(""))
        ->type_name("N");
  }
  run.add_flag("--hold", options.hold, "In the sandbox, stop just before the cutoff");
  run.add_option("--listen", options.listen, "Where Twilio's webhooks arrive, when no service runs")
      ->type_name("HOST:PORT");
  line.add_dial_flags(run, "The most calls that this run may place");
  add_event_commands(line, group, options);
}

}  // namespace readback
