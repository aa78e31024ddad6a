#include "app/cli/command_line.hpp"
#include "app/commands/desk_commands.hpp"
#include "app/commands/page_command.hpp"
#include "app/commands/suggest_command.hpp"
#include "oncall/alert.hpp"

namespace readback {
void add_page(CommandLine& line) {
  auto& options = line.keep<PageOptions>();
  CLI::App& page = line.add(Section::jobs, "page", "Ring up a ladder until somebody takes an alert",
                            "readback page alert.json --config team.toml",
                            [&] { return run_page(line.common, line.dial, options); });
  page.add_option("alert", options.alert_file, "The alert, as JSON; - for standard input")
      ->required()
      ->type_name("FILE");
  page.add_option("--map", options.mapping, built_in_mapping_names() + ", or a jq file")
      ->type_name("NAME|FILE");
  page.add_option("--ladder", options.ladder, "The ladder, in place of the alert's or the default")
      ->type_name("ID");
  page.add_flag("--preview", options.preview, "Show the ladder and the words, and dial nothing");
  page.add_option("--listen", options.listen, "Where Twilio's webhooks arrive, when no service runs")
      ->type_name("HOST:PORT");
  line.add_dial_flags(page, "The most calls that this run may place");
}

void add_incidents(CommandLine& line) {
  auto& id = line.keep<std::string>();
  auto& limit = line.keep<int>(50);
  CLI::App& incidents = line.add_group(Section::desk, "incidents", "Look at incidents, and resolve them");
  line.add(incidents, "list", "List the newest", "readback incidents list --limit 10",
           [&] { return run_incidents_list(line.common, limit); })
      .add_option("--limit", limit, "How many; 50 by default")
      ->check(CLI::Range(1, 1'000'000).description(""));
  line.add(incidents, "show", "Tell one's story, with the quotes", "readback incidents show 3f2a9c1e",
           [&] { return run_incidents_show(line.common, id); })
      .add_option("id", id, "Its id, or the start of it")
      ->required();
  line.add(incidents, "resolve", "End one whose sender never will", "readback incidents resolve 3f2a9c1e",
           [&] { return run_incidents_resolve(line.common, id); })
      .add_option("id", id, "Its id, or the start of it")
      ->required();
}

void add_people(CommandLine& line) {
  auto& id = line.keep<std::string>();
  CLI::App& people = line.add_group(Section::desk, "people", "See who may be called");
  line.add(people, "list", "List everybody, with their opt-outs", "readback people list",
           [&] { return run_people_list(line.common); });
  line.add(people, "opt-in", "Lift a spoken opt-out, at the person's wish", "readback people opt-in alice",
           [&] { return run_people_opt_in(line.common, id); })
      .add_option("id", id, "The person's id")
      ->required();
}

void add_schedules(CommandLine& line) {
  auto& file = line.keep<std::string>();
  auto& id = line.keep<std::string>();
  CLI::App& schedules = line.add_group(Section::desk, "schedules", "See who is on call, and import shifts");
  line.add(schedules, "list", "List the next two weeks' shifts and gaps", "readback schedules list",
           [&] { return run_schedules_list(line.common); });
  CLI::App& import =
      line.add(schedules, "import", "Replace a schedule's imported shifts with those in an ICS file",
               "readback schedules import primary rota.ics",
               [&] { return run_schedules_import(line.common, id, file); });
  import.add_option("id", id, "The schedule's id")->required();
  import.add_option("file", file, "The calendar")->required()->type_name("FILE");
}

void add_suggest_mapping(CommandLine& line) {
  auto& options = line.keep<SuggestOptions>();
  CLI::App& suggest =
      line.add(Section::tools, "suggest-mapping", "Have Gemini draft a mapping from a redacted payload",
               "readback suggest-mapping payload.json --output monitor.jq",
               [&] { return run_suggest_mapping(line.common, options); });
  suggest.add_option("payload", options.payload_file, "A sender's payload, as JSON; - for standard input")
      ->required()
      ->type_name("FILE");
  suggest.add_option("--output", options.output, "A new file; by default, the payload's name with .jq")
      ->type_name("FILE");
}

}  // namespace readback
