#pragma once

#include "app/commands/desk.hpp"
#include "app/commands/outreach_commands.hpp"
#include "app/runtime.hpp"
#include "outreach/stages.hpp"

namespace readback {

// An event that has been started, brought up to the present: its cutoff holds even if nothing was running.
class EventDesk {
 public:
  EventDesk(const CommonOptions& common, const OutreachOptions& options)
      : desk(common, options.format == "text"),
        configuration(load_configuration(common, Mode::sandbox)),
        office(configuration, desk.data, desk.clock()),
        id(find_event(options.event)) {
    for (bool busy = true; busy;)
      office.database.transaction(
          [&] { busy = outreach::tend_events(office.outreach, false) <= office.clock.now(); });
  }

  Desk desk;
  const Configuration configuration;
  Office office;
  const outreach::EventId id;

 private:
  outreach::EventId find_event(const std::optional<std::string>& key) const {
    const outreach::OutreachStore& store = office.outreach.store;
    if (const auto found = key ? store.event_named(*key) : first_of(store.events_before(INT64_MAX, 1)))
      return *found;
    throw BadInput(key ? fmt::format(R"(--id: no event "{}" has been started here)", *key)
                       : desk.data.path().string() +
                             ": holds no event; start one with `readback outreach run`");
  }
};

}  // namespace readback
