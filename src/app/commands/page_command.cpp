#include "app/commands/page_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "app/commands/live_locks.hpp"
#include "app/commands/storyteller.hpp"
#include "app/station.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "oncall/preview.hpp"
#include "oncall/report.hpp"

namespace readback {
namespace {

std::vector<Alert> read_alerts(const PageOptions& page, const Configuration& configuration) {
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
                         const std::filesystem::path& directory, const Terminal& terminal,
                         std::optional<Mode> as_json_in) {
  std::string text;
  for (Json& preview : previews_of(alerts, configuration, directory)) {
    preview["mode"] = as_json_in;
    text += (as_json_in ? to_line(preview) : narrate_preview(preview, terminal)) + "\n";
  }
  return text.empty() && !as_json_in ? "No alert in this payload fires, so nobody is called.\n" : text;
}

// Of several incidents, the exit code tells of the one that most needs attention.
ExitCode graver(ExitCode one, ExitCode other) {
  constexpr std::array by_gravity{ExitCode::success, ExitCode::answer_is_no, ExitCode::unknown,
                                  ExitCode::contradicted, ExitCode::our_failure};
  return std::ranges::find(by_gravity, one) > std::ranges::find(by_gravity, other) ? one : other;
}

ExitCode walk(Station& station, std::vector<Alert> alerts, bool json) {
  Office& office = station.office;
  // Whoever was reading may have gone, and the ladder must go on without them.
  const Terminal terminal(stdout, Terminal::OnFailure::carry_on);
  Storyteller storyteller(office.database, terminal, true);
  std::function<void(const std::vector<std::string>&)> tell_news;
  if (!json) {
    const std::string people =
        station.sandbox ? fmt::format(" The people are from {}.", office.configuration.source) : "";
    terminal.print(fmt::format("{}{}\n", mode_banner(station.data.mode(), terminal), people));
    tell_news = [&](const std::vector<std::string>& incidents) { storyteller.tell_news(incidents); };
  }
  ExitCode code = ExitCode::success;
  for (const std::string& incident : station.page(std::move(alerts), tell_news)) {
    const Json report = incident_report(office.database, incident);
    json ? terminal.print(to_line(report) + "\n") : storyteller.tell_verdict(incident);
    if (json && report["failure"].is_string())
      Terminal(stderr, Terminal::OnFailure::carry_on)
          .print(fmt::format("readback: {}\n", text_member(report, "failure")));
    code = graver(code, exit_code_of(report));
  }
  return code;
}

}  // namespace

std::vector<Json> previews_of(const std::vector<Alert>& alerts, const Configuration& configuration,
                              const std::filesystem::path& directory) {
  std::optional<DataDirectory> data;
  if (DataDirectory::holds_data(directory)) data.emplace(directory);
  const Rota rota(data ? &data->database() : nullptr, configuration.oncall, configuration.people);
  return preview_pages(alerts, configuration.oncall, configuration.people, configuration.carriers, rota,
                       SystemClock().now());
}

ExitCode run_page(const CommonOptions& common, const DialOptions& dial, const PageOptions& page) {
  const Mode mode = page.preview && dial.live ? Mode::live : mode_asked(common, dial);
  Configuration configuration = load_for_paging(common, mode);
  const auto accounts = page.preview ? std::nullopt : live_accounts(mode, configuration);
  std::vector<std::string> carriers;
  for (const Ladder& ladder : configuration.oncall.ladders)
    carriers.insert(carriers.end(), ladder.carriers.begin(), ladder.carriers.end());
  const auto listen = webhook_address(page.listen, carriers, configuration.carriers);
  const std::filesystem::path directory = data_path(common, mode);
  std::vector<Alert> alerts = read_alerts(page, configuration);

  const Terminal terminal(stdout);
  if (page.preview) {
    terminal.print(preview_text(alerts, configuration, directory, terminal,
                                common.json ? std::optional(mode) : std::nullopt));
    if (!common.json) terminal.print(fmt::format("Preview ({}): nothing was dialled.\n", name_of(mode)));
    return ExitCode::success;
  }
  if (alerts.empty()) {
    Terminal(stderr).print("The mapping ignores this payload, so nobody is called.\n");
    return ExitCode::success;
  }
  const Destinations destinations = find_destinations(configuration.write_back, mode);
  if (accounts) {
    require_consent(dial, preview_text(alerts, configuration, directory, Terminal(stderr), std::nullopt) +
                              "A page of these alerts that is under way goes on up its own ladder.\n");
  }
  Station station(std::move(configuration),
                  {directory, accounts, destinations, {.most_calls = dial.max_calls}, listen});
  return walk(station, std::move(alerts), common.json);
}

}  // namespace readback
