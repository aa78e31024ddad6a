#include "app/runtime.hpp"

#include <algorithm>

namespace readback {

Office::Office(const Configuration& settings, const DataDirectory& data, const Clock& time_source)
    : configuration(settings),
      clock(time_source),
      database(data.database()),
      ledger(database, data.key_path(), clock, random),
      casework(database, ledger, clock, random),
      paging(database, settings.oncall, settings.people),
      intake(database, casework, paging, settings.oncall, clock) {
  casework.add_job(paging);
}

Runtime::Runtime(Office& office, Transport& transport, CalleAccount account, Budget budget)
    : office_(office),
      transport_(transport),
      calle_(transport, std::move(account), office.configuration.calle),
      engine_({office.database,
               office.casework,
               office.clock,
               office.configuration.people,
               office.configuration.judge,
               {{CalleClient::name, &calle_}}},
              budget, office.random.id()) {}

bool Runtime::at_rest(const std::string& incident) const {
  return office_.casework.cases.find(incident)->next.at_rest() &&
         !office_.casework.intents.on_the_line(incident, office_.clock.now());
}

std::vector<std::string> Runtime::page(std::vector<Alert> alerts, const Hooks& hooks) {
  std::vector<Intake::Touched> touched;
  office_.database.transaction([&] { touched = office_.intake.take(std::move(alerts)); });
  std::vector<std::string> incidents;
  std::set<std::string> firing;
  for (const Intake::Touched& one : touched) {
    incidents.push_back(one.incident);
    if (one.firing) firing.insert(one.incident);
  }
  engine_.dial_only_for(firing);

  while (true) {
    const Instant again = engine_.step();
    if (hooks.stepped) hooks.stepped(incidents);
    const Instant now = office_.clock.now();
    if (again <= now) continue;
    if (transport_.busy()) {
      // Soon enough to renew leases.
      transport_.wait(std::min<Duration>(again - now, 500ms));
    } else if (std::ranges::all_of(firing,
                                   [this](const std::string& incident) { return at_rest(incident); })) {
      return incidents;
    } else {
      hooks.idle(again == never ? now + 1s : again);
    }
  }
}

}  // namespace readback
