#include "app/demo/demo_command.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <array>
#include <fstream>

#include "app/commands/ledger_commands.hpp"
#include "app/commands/storyteller.hpp"
#include "app/service/console.hpp"
#include "app/station.hpp"
#include "base/files.hpp"
#include "ledger/forgery.hpp"
#include "oncall/report.hpp"
#include "oncall/routes.hpp"

namespace readback {
namespace {

struct Story {
  const char* heading;
  const char* starts;
  const char* alert;
};

// What the people say is in samples/demo.toml.
constexpr std::array stories{
    Story{"The primary commits", "2027-01-04T03:00:00Z", "Checkout is returning errors"},
    Story{"The carrier claims success, but there is no ETA", "2027-01-04T05:30:00Z",
          "The orders database is not taking writes"},
    Story{"A call-back across the 09:00 shift change", "2027-01-04T08:55:00Z", "Logins are timing out"},
};

struct Performance {
  std::vector<std::string> incidents;
  Verification honest;
  Forgery forgery;
};

Performance perform(Station& station) {
  Performance performance;
  for (const Story& story : stories) {
    station.idle_until(*parse_time(story.starts));
    const Alert alert = make_alert("demo", {{"title", story.alert}, {"ladder", "demo"}}, story.alert, {});
    performance.incidents.push_back(station.page({alert}).front());
  }
  const SigningKey key = SigningKey::load(station.data.key_path());
  performance.honest = verify_stored(station.office.database, {.key = key.public_key()});
  performance.forgery = try_forgery(station.office.database, key).value();
  return performance;
}

void print_stories(const Performance& performance, Database& database, const Terminal& terminal) {
  terminal.print(terminal.warning("SANDBOX.") +
                 " The carrier is fake and the people are scripted; all else is real.\n");
  for (std::size_t index = 0; index < stories.size(); ++index) {
    terminal.print(fmt::format("\n{}\nAlert: {}\n",
                               terminal.strong(fmt::format("{}. {}", index + 1, stories[index].heading)),
                               stories[index].alert));
    Storyteller storyteller(database, terminal, false);
    storyteller.tell_news({performance.incidents[index]});
    storyteller.tell_verdict(performance.incidents[index]);
  }
  terminal.print(fmt::format(
      "\n{}\n{}Now we rewrite the second verdict to blame Alice, reseal every hash, and sign it with the "
      "real key.\n{}",
      terminal.strong("4. The ledger"), describe_verification(performance.honest, terminal, false),
      describe_verification(performance.forgery.verification, terminal, false)));
}

void write_replay(const Performance& performance, Database& database, const std::string& path) {
  Json data{{"verification", verification_report(performance.honest)},
            {"forgery", forgery_report(performance.forgery)}};
  for (std::size_t index = 0; index < stories.size(); ++index) {
    data["stories"].push_back({{"heading", stories[index].heading},
                               {"incident", incident_in_full(database, performance.incidents[index])}});
  }
  std::string text = to_line(data);
  // So that nothing in it can end the script element.
  RE2::GlobalReplace(&text, "<", R"(\\u003c)");
  constexpr std::string_view slot = "__READBACK_REPLAY__";
  std::string page = console_file("replay.html").value();
  page.replace(page.find(slot), slot.size(), text);
  if (!(std::ofstream(path, std::ios::binary) << page << std::flush))
    throw BadInput(fmt::format("{}: {}", path, std::strerror(errno)));
}

}  // namespace

ExitCode run_demo(const CommonOptions& common, const DemoOptions& demo, const std::string& listen) {
  // Its samples must never get into somebody's own database.
  unsetenv("READBACK_DATABASE_URL");
  if (common.data && DataDirectory::holds_data(*common.data)) {
    throw BadInput(
        fmt::format("{}: holds data already, and the demo needs a directory of its own", *common.data));
  }
  std::optional<ScratchDirectory> scratch;
  const std::filesystem::path directory =
      common.data ? std::filesystem::path(*common.data) : scratch.emplace().path();
  if (demo.serve) return serve_showcase(directory, listen, demo.read_only, common.json);

  Station station(parse_configuration(sample_file("team.toml") + sample_file("demo.toml"), "the demo"),
                  {.directory = directory, .sandbox_start = *parse_time(stories.front().starts)});
  const Performance performance = perform(station);
  Database& database = station.office.database;
  const Terminal terminal(stdout);
  if (demo.html) {
    write_replay(performance, database, *demo.html);
    terminal.print((common.json ? to_line({{"file", *demo.html}})
                                : fmt::format("Open {} in a browser. It needs nothing else.", *demo.html)) +
                   "\n");
  } else if (common.json) {
    for (const std::string& incident : performance.incidents)
      terminal.print(to_line(incident_report(database, incident)) + "\n");
    for (const Verification& result : {performance.honest, performance.forgery.verification})
      terminal.print(describe_verification(result, terminal, true));
  } else {
    print_stories(performance, database, terminal);
  }
  return !performance.honest.fault && performance.forgery.verification.fault ? ExitCode::success
                                                                             : ExitCode::our_failure;
}

}  // namespace readback
