#pragma once

#include <string>

#include "appointments/book/diary.hpp"
#include "appointments/campaigns/campaign_store.hpp"
#include "engine/casework.hpp"

namespace readback {

inline constexpr const char* trial_job = "appointments trial";

// Takes campaigns from one recipient to the next, inside the caller's transaction. It never has two of a
// campaign's calls under way.
class Runner {
 public:
  Runner(Diary& open_diary, Casework& open_casework)
      : diary(open_diary), casework(open_casework), store(open_diary.database) {}

  // Saves a new campaign and its recipients. It starts, unless another of its family has yet to end.
  void start(Campaign& campaign, std::vector<Recipient> recipients);

  // To the next recipient who may be rung, or else to the end. It does nothing while it is somebody's turn.
  void advance(Campaign& campaign);
  void pause(Campaign& campaign, Pause why, const std::string& trouble = "");

  // The operator's. Unlike the above they change other recipients' cases, so no playbook may call them.
  void pause_by_hand(Campaign& campaign);
  void resume(Campaign& campaign, const std::string& by);
  void stop(Campaign& campaign);
  void skip(Campaign& campaign, Recipient& recipient, Skip why);
  void fetch_pending_results(const Campaign& campaign);
  void close_review(Recipient& recipient);
  // After a change of hours, whoever waits for the calling window asks again.
  void wake_those_waiting();

  // For the inbox, where it links to the campaign.
  void tell(const Campaign& campaign, const Notice& notice);
  // So that standing reminders leave their visit out, if the campaign stands for a reminder.
  void mark_as_reminded(const Campaign& campaign, const Recipient& recipient, bool reminded);

  Diary& diary;
  Casework& casework;
  CampaignStore store;

 private:
  void give_turn(Campaign& campaign, Recipient& recipient);
  void set_aside(const Recipient& recipient, const Next& next);
  void give_up_on_unknowns(const Campaign& campaign);
  void end(Campaign& campaign, CampaignStatus status);
  void start_next_of_family(std::int64_t family);
  void record(const Campaign& campaign, const char* type, Json data);
};

// What stands for a case's id in a campaign's own records and notices.
std::string campaign_key(std::int64_t campaign);

inline Next turn_of(const Campaign& campaign, Instant now) {
  return Next::turn_to_dial(now, campaign_key(campaign.id));
}

}  // namespace readback
