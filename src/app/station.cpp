#include "app/station.hpp"

namespace readback {

Station::Station(Configuration configuration, Options options)
    : configuration_(std::move(configuration)),
      data(options.directory, options.live_account ? Mode::live : Mode::sandbox),
      sandbox(options.live_account ? nullptr
                                   : std::make_unique<Sandbox>(data.path(), configuration_.scripted_people,
                                                               configuration_.calle.limits.concurrency,
                                                               options.sandbox_start)),
      office(configuration_, data, sandbox ? static_cast<const Clock&>(sandbox->clock) : system_clock_,
             std::move(options.destinations)),
      runtime(office, http, sandbox ? sandbox->account() : *options.live_account, options.budget) {}

void Station::idle_until(Instant time) {
  // Soon enough to notice what another process has done to a shared data directory.
  constexpr Duration glance_interval = 200ms;
  sandbox ? sandbox->clock.advance_to(time)
          : http.wait(std::min(time - system_clock_.now(), glance_interval));
}

void Station::tick() {
  if (!sandbox) return;
  sandbox->clock.run();
  sandbox->calle.set_second(40ms);
}

void Station::reconfigure(Configuration configuration) {
  office.destinations = find_destinations(configuration.write_back, data.mode());
  configuration_ = std::move(configuration);
  if (sandbox) sandbox->calle.recast(configuration_.scripted_people, configuration_.calle.limits.concurrency);
  runtime.connect_destinations();
}

std::string mode_banner(Mode mode, const Terminal& terminal) {
  return mode == Mode::live ? terminal.bad("LIVE.") + " Real phones ring."
                            : terminal.warning("SANDBOX.") + " No real phone rings.";
}

}  // namespace readback
