#include "app/runtime.hpp"

#include <algorithm>

#include "engine/lease.hpp"
#include "oncall/write_back.hpp"

namespace readback {
namespace {

// A page stays for a second look or a delivery that is due this soon, and leaves the rest to a later run.
constexpr Duration patience_with_chores = 4s;

}  // namespace

Runtime::Runtime(Office& office, Transport& transport, const CarrierAccounts& accounts, Budget budget)
    : office_(office),
      transport_(transport),
      carriers_(office.configuration.carriers, accounts, transport, office.database, office.clock),
      engine_({office.database, office.casework, office.clock, office.configuration.people,
               office.configuration.judge, carriers_, budget, office.random.id()}),
      switchboard(
          carriers_.twilio() == nullptr
              ? nullptr
              : std::make_unique<Switchboard>(engine_, office.configuration.house, office.recordings)) {
  connect_destinations();
}

void Runtime::connect_destinations() {
  deliver_write_back(engine_.courier(), transport_, office_.database, office_.destinations,
                     describe_inbox_item);
}

bool Runtime::at_rest(const std::string& incident) const {
  return office_.casework.get(incident).next.at_rest() &&
         !office_.casework.intents.on_the_line(incident, office_.clock.now());
}

std::vector<std::string> Runtime::page(std::vector<Alert> alerts, const Hooks& hooks) {
  std::vector<Intake::Touched> touched;
  office_.database.transaction([&] {
    office_.tidy();
    touched = office_.intake.take(std::move(alerts));
  });
  std::vector<std::string> incidents;
  std::set<std::string> firing;
  for (const Intake::Touched& one : touched) {
    incidents.push_back(one.incident);
    if (one.firing) firing.insert(one.incident);
  }
  engine_.dial_only_for(firing);

  while (true) {
    const Instant next_webhook = hooks.attend ? hooks.attend() : never;
    const Instant again = std::min(engine_.step(), next_webhook);
    if (hooks.stepped) hooks.stepped(incidents);
    const Instant now = office_.clock.now();
    if (again <= now) continue;
    if (transport_.busy()) {
      transport_.wait(std::min<Duration>(again - now, longest_wait_in_flight));
    } else if (engine_.courier().next_due() > now + patience_with_chores &&
               !(switchboard && switchboard->awaits_recording()) &&
               std::ranges::all_of(firing,
                                   [this](const std::string& incident) { return at_rest(incident); })) {
      engine_.dial_only_for(std::nullopt);
      return incidents;
    } else {
      hooks.idle(again == never ? now + 1s : again);
    }
  }
}

}  // namespace readback
