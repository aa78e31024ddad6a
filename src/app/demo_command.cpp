#include "app/demo_command.hpp"

#include <fmt/core.h>

#include <array>

#include "app/ledger_commands.hpp"
#include "app/runtime.hpp"
#include "app/storyteller.hpp"
#include "base/files.hpp"
#include "ledger/forgery.hpp"
#include "ledger/verifier.hpp"
#include "net/http_client.hpp"
#include "oncall/report.hpp"
#include "sandbox/sandbox.hpp"

namespace readback {
namespace {

struct Story {
  const char* heading;
  const char* starts;
  const char* alert;
};

// What the people say is in samples/demo.toml.
constexpr std::array stories{
    Story{"1. The primary commits", "2027-01-04T03:00:00Z", "Checkout is returning errors"},
    Story{"2. The carrier claims success, but there is no ETA", "2027-01-04T05:30:00Z",
          "The orders database is not taking writes"},
    Story{"3. A call-back across the 09:00 shift change", "2027-01-04T08:55:00Z", "Logins are timing out"},
};

Verification verify_lines(const std::vector<std::string>& lines, const PublicKey& key) {
  Verifier verifier({.key = key});
  for (const std::string& line : lines) verifier.add(line);
  return verifier.finish();
}

std::vector<std::string> tell_stories(const DataDirectory& data, const Terminal& terminal, bool json) {
  const Configuration configuration =
      parse_configuration(sample_file("team.toml") + sample_file("demo.toml"), "the demo");
  Sandbox sandbox(data.path(), configuration.scripted_people, 1, *parse_time(stories.front().starts));
  HttpClient http;
  Office office(configuration, data, sandbox.clock);
  Runtime runtime(office, http, sandbox.account(), {});
  Storyteller storyteller(office.database, terminal, false);

  std::vector<std::string> incidents;
  for (const Story& story : stories) {
    sandbox.clock.advance_to(*parse_time(story.starts));
    const Json alert{{"id", story.alert}, {"title", story.alert}, {"ladder", "demo"}};
    const std::string& incident = incidents.emplace_back(
        runtime
            .page(AlertSource("generic").read(to_line(alert), "the demo", configuration.people.mask()),
                  {.idle = [&](Instant until) { sandbox.clock.advance_to(until); }})
            .front());
    if (json) {
      terminal.print(to_line(incident_report(office.database, incident)) + "\n");
      continue;
    }
    terminal.print(fmt::format("\n{}\nAlert: {}\n", terminal.strong(story.heading), story.alert));
    storyteller.tell_news({incident});
    storyteller.tell_verdict(incident);
  }
  return incidents;
}

// True when the honest ledger verifies and the forged one does not.
bool show_forgery(const DataDirectory& data, const std::string& incident, const Terminal& terminal,
                  bool json) {
  const SigningKey key = SigningKey::load(data.key_path());
  std::vector<std::string> lines;
  LedgerReader(data.database()).export_lines([&](std::string_view line) { lines.emplace_back(line); });
  const Verification honest = verify_lines(lines, key.public_key());
  const auto credit_alice = [&](Json& record, Json& /*personal*/) {
    if (record["case"] == incident && record["type"] == record_type::verdict)
      record["data"]["owner"] = "alice";
  };
  const Verification forged = verify_lines(forge(lines, key, credit_alice), key.public_key());

  if (!json) terminal.print(fmt::format("\n{}\n", terminal.strong("4. The ledger")));
  terminal.print(describe_verification(honest, terminal, json));
  if (!json) {
    terminal.print(
        "Now we rewrite the second verdict to blame Alice, reseal every hash, and sign it with the real "
        "key.\n");
  }
  terminal.print(describe_verification(forged, terminal, json));
  return !honest.fault && forged.fault;
}

}  // namespace

ExitCode run_demo(const CommonOptions& common) {
  if (common.data && DataDirectory::holds_data(*common.data)) {
    throw BadInput(
        fmt::format("{}: holds data already, and the demo needs a directory of its own", *common.data));
  }
  std::optional<ScratchDirectory> scratch;
  const DataDirectory data(common.data ? std::filesystem::path(*common.data) : scratch.emplace().path(),
                           Mode::sandbox);
  const Terminal terminal(stdout);
  if (!common.json)
    terminal.print(terminal.warning("SANDBOX.") +
                   " The carrier is fake and the people are scripted; all else is real.\n");
  const std::vector<std::string> incidents = tell_stories(data, terminal, common.json);
  return show_forgery(data, incidents[1], terminal, common.json) ? ExitCode::success : ExitCode::our_failure;
}

}  // namespace readback
