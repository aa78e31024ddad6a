#include "app/commands/line_commands.hpp"

#include <fmt/format.h>

#include "api/front.hpp"
#include "app/demo/sample_probes.hpp"
#include "app/listen_address.hpp"
#include "app/service/service.hpp"
#include "app/service/signals.hpp"
#include "app/voice_line.hpp"
#include "base/files.hpp"
#include "base/log.hpp"
#include "probe/history.hpp"
#include "probe/report.hpp"

namespace readback {

ExitCode run_line(const CommonOptions& common, bool live, const std::string& listen) {
  if (common.sandbox == live)
    throw BadInput(
        "line: needs one of --sandbox and --live spelled out, so that a fake model never answers a real "
        "caller by accident");
  const ListenAddress address = read_listen_address(listen);
  Configuration configuration = load_without_samples(common);
  if (!live && configuration.source.empty())
    configuration = parse_configuration(line_example(), "the example");
  if (configuration.line.tenants.empty())
    throw BadInput("--config: needs [[line.tenants]] to answer for; examples/line/readback.toml has two");
  const Mode mode = live ? Mode::live : Mode::sandbox;
  if (live) gemini_account_from_environment();
  Signals::listen();
  const DataDirectory data(data_path(common, mode), mode);
  VoiceLine voice(configuration, data);
  Gate gate(false);
  gate.remember(Accounts(data.database()).tokens());
  Routes routes{{"GET", "/healthz", std::nullopt,
                 [mode](const ApiCall& /*call*/) { return healthy_reply(mode); }, true}};
  line::add_line_routes(routes, voice.line(), mode, data.database());
  HttpClient waker;
  Front front(std::move(routes), gate,
              {.address = address.host,
               .port = address.port,
               .mode = mode,
               .database_location = data.database_location(),
               .wake_writer = [&] { waker.wake(); },
               .upgrade = voice.upgrade()});
  announce(front.url(), mode, std::nullopt, common.json);
  while (!Signals::stop_asked) {
    waker.wait(100ms);
    for (PendingCommit& pending : front.take_commits()) commit_alone(data.database(), pending);
    try {
      // A service on the same data may have added or removed one.
      gate.remember(Accounts(data.database()).tokens());
    } catch (const std::runtime_error& error) {
      log_event(LogLevel::error, "store.failed", {{"cause", error.what()}});
      waker.wait(1s);
    }
  }
  finish_log();
  return ExitCode::success;
}

ExitCode run_probe_command(const CommonOptions& common, const ProbeOptions& options) {
  const probe::OwnService own{std::string("http://") + usual_listen_address,
                              secret_from_environment("READBACK_TOKEN").value_or("")};
  const probe::Scenario scenario =
      probe::load_scenario(options.scenario, own, common.sandbox ? Mode::sandbox : Mode::live);
  // Before the call, which would be wasted.
  for (const auto& output : {options.junit, options.metrics, options.wav}) {
    if (output) check_writable(*output);
  }
  const auto data = options.save ? std::optional(open_or_make_data(common, false)) : std::nullopt;

  Signals::listen();
  const probe::Run run = run_probe(scenario, options.calls, [] { return Signals::stop_asked.load(); });
  if (Signals::stop_asked)
    throw std::runtime_error("the probe was stopped before its end, so it has no result");
  Json report = summary_of(run);
  if (options.junit) write_private_file(*options.junit, junit_of(run));
  if (options.metrics) {
    write_private_file(*options.metrics, probe::metrics_of({&report, 1}));
    // A collector runs as another user.
    std::filesystem::permissions(*options.metrics, std::filesystem::perms(0644));
  }
  if (options.wav) write_private_file(*options.wav, wav_of(run));
  if (data) {
    const auto entry = probe::History::entry_for(run, data->path());
    data->database().transaction([&] { probe::History(data->database(), data->path()).add(entry); });
  }
  report["calls"] = calls_of(run);
  const Terminal terminal(stdout);
  terminal.print(common.json ? to_line(report) + "\n" : narrate(run, terminal));
  return run.result() == probe::Result::fail ? ExitCode::answer_is_no : ExitCode::success;
}

}  // namespace readback
