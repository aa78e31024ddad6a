#include "app/commands/serve_command.hpp"

#include <fmt/format.h>

#include "app/commands/live_locks.hpp"
#include "app/service/service.hpp"
#include "app/service/signals.hpp"
#include "oncall/preview.hpp"

namespace readback {
namespace {

std::string who_may_be_rung(const Configuration& configuration) {
  std::string text;
  for (const Ladder& ladder : configuration.oncall.ladders)
    text += fmt::format("Ladder {}: {}\n", ladder.id, fmt::join(ladder.rungs, ", "));
  for (const auto& [id, person] : configuration.people.by_id())
    text += fmt::format("  {}: {} on {}\n", id, person.name, person.phone.masked());
  for (const std::string& warning :
       unreachable_people(configuration.oncall, configuration.people, configuration.carriers))
    text += fmt::format("Warning: {}\n", warning);
  return text +
         "Open incidents, running campaigns and standing reminders go on. The budget is for any 24 hours.\n";
}

}  // namespace

ExitCode run_serve(const CommonOptions& common, const DialOptions& dial, const std::string& listen) {
  if (!common.sandbox && !dial.live) {
    throw BadInput(
        "serve: needs --sandbox or --live spelled out, so that a scripted person never answers a real alert "
        "by accident");
  }
  const ListenAddress address = read_listen_address(listen);
  const Mode mode = mode_asked(common, dial);
  const auto load = [&] {
    Configuration configuration = load_configuration(common, mode, true);
    if (configuration.public_url.starts_with("https://") && mode == Mode::live)
      configuration.carriers.calle.webhook_url = configuration.public_url + "/hooks/calle";
    return configuration;
  };
  Configuration configuration = load();
  const auto accounts = live_accounts(mode, configuration);
  AlertSources sources = load_alert_sources(configuration.oncall);
  const Destinations destinations = find_destinations(configuration.write_back, mode);
  if (accounts) require_consent(dial, who_may_be_rung(configuration));

  Signals::listen();
  Station station(
      std::move(configuration),
      {data_path(common, mode), accounts, destinations, {.most_calls = dial.max_calls, .per_day = true}});
  Service service(station, std::move(sources),
                  {.listen = address, .max_calls = dial.max_calls, .reload = load});
  announce(service.url(), mode, service.setup_link(), common.json);
  service.run();
  return ExitCode::success;
}

}  // namespace readback
