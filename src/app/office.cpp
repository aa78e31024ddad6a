#include "app/office.hpp"
#include "appointments/campaigns/eligibility.hpp"
#include "appointments/campaigns/follow_ups.hpp"
#include "appointments/campaigns/launch.hpp"
#include "appointments/reports.hpp"
#include "carriers/twilio/call_log.hpp"
#include "line/store.hpp"
#include "oncall/statistics.hpp"
#include "oncall/write_back.hpp"
#include "probe/scheduler.hpp"

namespace readback {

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

}  // namespace readback
