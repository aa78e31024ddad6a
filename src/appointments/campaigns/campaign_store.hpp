#pragma once

#include <map>
#include <vector>

#include "appointments/campaigns/campaign.hpp"

namespace readback {

// The campaigns, recipients and follow_ups tables. Saving gives a new one its id.
class CampaignStore {
 public:
  explicit CampaignStore(Database& database) : database_(database) {}

  std::optional<Campaign> find(std::int64_t id) const;
  std::optional<Campaign> approved_as(const std::string& approval) const;
  std::vector<Campaign> newest(std::int64_t before_id, int most) const;
  std::vector<Campaign> not_over() const;
  std::vector<Campaign> for_slots_in(const Slot& slot) const;
  std::int64_t count() const;
  void save(Campaign& campaign);

  std::optional<Recipient> recipient(std::int64_t id) const;
  std::vector<Recipient> recipients_of(std::int64_t campaign, std::int64_t skip = 0,
                                       int most = INT32_MAX) const;
  std::vector<Recipient> recipients_in(std::int64_t campaign, Progress status, int most = INT32_MAX) const;
  // Latest first.
  std::vector<Recipient> calls_to(ClientId client, int most) const;
  std::vector<Recipient> awaiting_review(std::int64_t skip, int most) const;
  std::int64_t count_awaiting_review() const;
  std::map<std::string, std::int64_t> count_by_status(std::int64_t campaign) const;
  void save(Recipient& recipient);

  std::optional<FollowUp> follow_up(std::int64_t id) const;
  std::optional<FollowUp> follow_up_after(std::int64_t recipient) const;
  // Open and running ones, the soonest due first.
  std::vector<FollowUp> pending_follow_ups(std::int64_t skip = 0, int most = INT32_MAX) const;
  std::int64_t count_pending_follow_ups() const;
  std::int64_t count_follow_ups_due(Instant now) const;
  void save(FollowUp& follow_up);

 private:
  template <typename... Arguments>
  std::vector<Campaign> campaigns(const char* condition, const Arguments&... arguments) const;
  template <typename... Arguments>
  std::vector<Recipient> recipients(const char* condition, const Arguments&... arguments) const;
  template <typename... Arguments>
  std::vector<FollowUp> follow_ups(const char* condition, const Arguments&... arguments) const;

  Database& database_;
};

}  // namespace readback
