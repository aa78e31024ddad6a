#include "app/page_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "app/live_locks.hpp"
#include "app/runtime.hpp"
#include "app/storyteller.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "net/http_client.hpp"
#include "oncall/preview.hpp"
#include "oncall/report.hpp"
#include "sandbox/sandbox.hpp"

namespace readback {
namespace {

// How soon we notice what another process has done to a shared data directory.
constexpr Duration glance_interval = 200ms;

std::vector<Alert> read_alerts(const PageOptions& page, const Configuration& configuration) {
  if (configuration.oncall.ladders.empty()) {
    throw BadInput(
        fmt::format("{}: has no [[oncall.ladders]], so there is nobody to page", configuration.source));
  }
  if (page.ladder && configuration.oncall.find_ladder(*page.ladder) == nullptr) {
    throw BadInput(fmt::format(R"(--ladder: {} has no ladder "{}")", configuration.source, *page.ladder));
  }
  const std::string origin = page.alert_file == "-" ? "standard input" : page.alert_file;
  std::vector<Alert> alerts =
      AlertSource(page.mapping)
          .read(read_file(page.alert_file, limits::alert_payload_bytes), origin, configuration.people.mask());
  for (Alert& alert : alerts) alert.ladder = page.ladder.value_or(alert.ladder);
  return alerts;
}

std::string preview_text(const std::vector<Alert>& alerts, const Configuration& configuration,
                         const Terminal& terminal, std::optional<Mode> as_json_in) {
  std::string text;
  for (Json& preview :
       preview_pages(alerts, configuration.oncall, configuration.people, SystemClock().now())) {
    preview["mode"] = as_json_in;
    text += (as_json_in ? to_line(preview) : narrate_preview(preview, terminal)) + "\n";
  }
  return text.empty() && !as_json_in ? "No alert in this payload fires, so nobody is called.\n" : text;
}

// Of several incidents, the exit code tells of the one that most needs attention.
ExitCode graver(ExitCode one, ExitCode other) {
  constexpr std::array by_gravity{ExitCode::success, ExitCode::answer_is_no, ExitCode::unknown,
                                  ExitCode::our_failure};
  return std::ranges::find(by_gravity, one) > std::ranges::find(by_gravity, other) ? one : other;
}

ExitCode walk(Office& office, Runtime& runtime, std::vector<Alert> alerts, Runtime::Hooks hooks, bool json) {
  const Terminal terminal(stdout);
  Storyteller storyteller(office.database, terminal, true);
  if (!json)
    hooks.stepped = [&](const std::vector<std::string>& incidents) { storyteller.tell_news(incidents); };
  ExitCode code = ExitCode::success;
  for (const std::string& incident : runtime.page(std::move(alerts), hooks)) {
    const Json report = incident_report(office.database, incident);
    json ? terminal.print(to_line(report) + "\n") : storyteller.tell_verdict(incident);
    if (json && report["failure"].is_string())
      Terminal(stderr).print(fmt::format("readback: {}\n", text_member(report, "failure")));
    code = graver(code, exit_code_of(report));
  }
  return code;
}

}  // namespace

ExitCode run_page(const CommonOptions& common, const DialOptions& dial, const PageOptions& page) {
  const std::optional<CalleAccount> account = page.preview ? std::nullopt : live_account(common, dial);
  const Mode mode = dial.live ? Mode::live : Mode::sandbox;
  const Configuration configuration = load_configuration(common, mode);
  std::vector<Alert> alerts = read_alerts(page, configuration);

  const Terminal terminal(stdout);
  if (page.preview) {
    terminal.print(
        preview_text(alerts, configuration, terminal, common.json ? std::optional(mode) : std::nullopt));
    if (!common.json) terminal.print(fmt::format("Preview ({}): nothing was dialled.\n", name_of(mode)));
    return ExitCode::success;
  }
  if (alerts.empty()) {
    Terminal(stderr).print("The mapping ignores this payload, so nobody is called.\n");
    return ExitCode::success;
  }
  if (account) require_consent(dial, preview_text(alerts, configuration, Terminal(stderr), std::nullopt));

  const DataDirectory data(data_path(common, mode), mode);
  const SystemClock system_clock;
  std::optional<Sandbox> sandbox;
  if (!account)
    sandbox.emplace(data.path(), configuration.scripted_people, configuration.calle.limits.concurrency,
                    system_clock.now());
  if (!common.json) {
    terminal.print(sandbox ? fmt::format("{} No real phone rings. The people are from {}.\n",
                                         terminal.warning("SANDBOX."), configuration.source)
                           : fmt::format("{} Real phones ring.\n", terminal.bad("LIVE.")));
  }

  HttpClient http;
  Office office(configuration, data, sandbox ? static_cast<const Clock&>(sandbox->clock) : system_clock);
  Runtime runtime(office, http, sandbox ? sandbox->account() : *account, {.most_calls = dial.max_calls});
  const auto idle = [&](Instant until) {
    sandbox ? sandbox->clock.advance_to(until)
            : http.wait(std::min(until - system_clock.now(), glance_interval));
  };
  return walk(office, runtime, std::move(alerts), {.idle = idle}, common.json);
}

}  // namespace readback
