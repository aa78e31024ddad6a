#include "app/station.hpp"

#include "app/guest_list.hpp"
#include "base/error.hpp"
#include "carriers/twilio/client.hpp"

namespace readback {

namespace {

// What a running station is built around.
auto wiring_of(const Configuration& configuration) {
  const std::optional<TwilioSettings>& twilio = configuration.carriers.twilio;
  return std::tuple(twilio ? std::optional(twilio->from) : std::nullopt, twilio ? twilio->public_url : "",
                    twilio && twilio->bridge ? std::optional(twilio->bridge->number) : std::nullopt,
                    configuration.appointments.calendar.value_or(CalendarSettings{}).identity(),
                    configuration.line, configuration.probes, configuration.live_exchanges,
                    configuration.line.tenants.empty() ? "" : configuration.public_url);
}

}  // namespace

Station::Station(Configuration configuration, Options options)
    : configuration_(std::move(configuration)),

      data(options.directory, options.live_accounts ? Mode::live : Mode::sandbox),
      sandbox(options.live_accounts
                  ? nullptr
                  : std::make_unique<Sandbox>(data.path(), configuration_.scripted_people,
                                              configuration_.carriers, options.sandbox_start)),
      accounts(sandbox ? sandbox->accounts() : *options.live_accounts),
      short_cut(sandbox && options.in_bulk ? std::make_unique<ShortCut>(http, sandbox->calle, sandbox->url())
                                           : nullptr),
      transport(short_cut ? static_cast<Transport&>(*short_cut) : http),
      office(configuration_, data, sandbox ? static_cast<const Clock&>(sandbox->clock) : system_clock_,
             std::move(options.destinations)),
      runtime(office, transport, accounts, options.budget) {
  if (sandbox) sandbox->cast.invite(std::make_unique<GuestList>(data.database_location(), configuration_));
  if (!runtime.switchboard || (!sandbox && !options.listen)) return;
  Routes routes;
  add_webhook_route(routes, runtime.switchboard.get());
  const ListenAddress address = sandbox ? ListenAddress{"127.0.0.1"} : *options.listen;
  door_.emplace(std::move(routes),
                Front::Options{.address = address.host,
                               .port = address.port,
                               .mode = data.mode(),
                               .wake_writer = [this] { http.wake(); }},
                sandbox ? std::nullopt : std::optional(data.path()));
}

std::vector<std::string> Station::page(std::vector<Alert> alerts,
                                       std::function<void(const std::vector<std::string>&)> stepped) {
  return runtime.page(std::move(alerts), {.idle = [this](Instant time) { idle_until(time); },
                                          .attend = [this] { return attend(); },
                                          .stepped = std::move(stepped)});
}

Instant Station::attend() {
  if (!door_) return never;
  door_->attend(office.database);
  return sandbox ? sandbox->twilio->step(http, door_->url()) : never;
}

void Station::idle_until(Instant time) {
  // Soon enough to notice what another process has done to a shared data directory.
  constexpr Duration glance_interval = 200ms;
  sandbox ? sandbox->clock.advance_to(time)
          : http.wait(std::min(time - system_clock_.now(), glance_interval));
}

void Station::tick() {
  if (!sandbox) return;
  sandbox->clock.run();
  sandbox->set_second(40ms);
}

void Station::reconfigure(Configuration configuration) {
  if (wiring_of(configuration) != wiring_of(configuration_))
    throw BadInput(configuration.source +
                   ": a change to Twilio's numbers or public_url, or to the calendar, the line or the "
                   "probes, needs a restart");
  const std::set<std::string> in_use = configuration.carriers_in_use();
  if (!accounts.calle && in_use.size() > in_use.count(TwilioClient::name))
    throw BadInput("CALLE_API_KEY: was not set when the service started, and the new configuration needs it");
  office.destinations = find_destinations(configuration.write_back, data.mode());
  configuration_ = std::move(configuration);
  if (sandbox) {
    sandbox->cast.add(configuration_.scripted_people);
    sandbox->cast.invite(std::make_unique<GuestList>(data.database_location(), configuration_));
    sandbox->calle.set_lines(configuration_.carriers.calle.limits.concurrency);
  }
  runtime.connect_destinations();
}

std::string mode_banner(Mode mode, const Terminal& terminal) {
  return mode == Mode::live ? terminal.bad("LIVE.") + " Real phones ring."
                            : terminal.warning("SANDBOX.") + " No real phone rings.";
}

}  // namespace readback
