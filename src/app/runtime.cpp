#include "app/runtime.hpp"

#include <algorithm>

#include "appointments/campaigns/eligibility.hpp"
#include "appointments/campaigns/follow_ups.hpp"
#include "appointments/campaigns/launch.hpp"
#include "appointments/reports.hpp"
#include "engine/lease.hpp"
#include "line/store.hpp"
#include "oncall/statistics.hpp"
#include "oncall/write_back.hpp"
#include "probe/scheduler.hpp"

namespace readback {
namespace {

// A page stays for a second look or a delivery that is due this soon, and leaves the rest to a later run.
constexpr Duration patience_with_chores = 4s;

}  // namespace

Office::Office(const Configuration& settings, const DataDirectory& data, const Clock& time_source,
               Destinations write_back_to, Random* seeded)
    : configuration(settings),
      mode(data.mode()),
      clock(time_source),
      database(data.database()),
      destinations(std::move(write_back_to)),
      random(seeded != nullptr ? *seeded : system_random),
      ledger(database, data.key_path(), clock, random),
      casework(database, ledger, clock, random),
      paging(database, settings.oncall, settings.people),
      intake(database, casework, paging, settings.oncall, clock),
      recordings(database, data.path()),
      campaigns(database, casework, settings.appointments, clock, false),
      trials(database, casework, settings.appointments, clock, true),
      outreach(
          database, casework, settings.outreach, clock,
          [this](const Json& fields) {
            return intake
                .take({make_alert(outreach::notices_job, fields, fields["id"], configuration.people.mask())})
                .at(0)
                .incident;
          }),
      notices(outreach),
      stock_calls(outreach) {
  for (Job* job : std::initializer_list<Job*>{&paging, &campaigns, &trials, &notices, &stock_calls})
    casework.add_job(*job);
  track_acknowledgements(casework, database, clock);
  queue_write_back(casework, database, destinations, clock);
}

void Office::tidy() {
  const std::optional<TwilioSettings>& twilio = configuration.carriers.twilio;
  recordings.delete_older_than(casework,
                               clock.now() - (twilio ? twilio->keep_recordings : usual_recording_life));
  TwilioLog(database).forget_words_before(clock.now() - 24h);
}

void Office::keep_diary() {
  Diary diary(database, configuration.appointments, clock.now());
  Runner runner(diary, casework);
  tidy_follow_ups(runner);
  // A paused one ends when its slot is taken or has passed.
  for (Campaign& campaign : runner.store.not_over()) {
    if (campaign.status == CampaignStatus::paused && slot_is_gone(diary, campaign)) runner.advance(campaign);
  }
  start_standing_reminders(runner);
}

void describe_inbox_item(Database& database, const std::string& case_id, Json& item) {
  describe_campaign_item(database, case_id, item);
  outreach::describe_outreach_item(database, case_id, item);
  line::describe_line_item(database, case_id, item);
  probe::describe_probe_item(case_id, item);
}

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
