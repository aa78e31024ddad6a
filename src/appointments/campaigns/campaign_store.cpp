#include "appointments/campaigns/campaign_store.hpp"

namespace readback {

READBACK_JSON_MEMBERS(Campaign, id, status, approval, family, kind, message, language, slot, trial, standing,
                      offer_vacated, after, follow_up, started_by, started_at, pause, trouble, filled,
                      current)
READBACK_JSON_MEMBERS(Recipient, id, campaign, client, status, awaits_review, appointment, appointment_from,
                      newest_known, case_id, offers, given_up, skip, review, agreed)

namespace {

template <typename Stored>
std::vector<Stored> parse_each(const std::vector<std::string>& states) {
  std::vector<Stored> all(states.size());
  for (std::size_t index = 0; index < states.size(); ++index)
    parse_stored_json(states[index]).get_to(all[index]);
  return all;
}

}  // namespace

template <typename... Arguments>
std::vector<Campaign> CampaignStore::campaigns(const char* condition, const Arguments&... arguments) const {
  return parse_each<Campaign>(database_.column<std::string>(
      std::string("SELECT state FROM campaigns WHERE ") + condition, arguments...));
}

template <typename... Arguments>
std::vector<Recipient> CampaignStore::recipients(const char* condition, const Arguments&... arguments) const {
  return parse_each<Recipient>(database_.column<std::string>(
      std::string("SELECT state FROM recipients WHERE ") + condition, arguments...));
}

template <typename... Arguments>
std::vector<FollowUp> CampaignStore::follow_ups(const char* condition, const Arguments&... arguments) const {
  return database_.structs<FollowUp, std::int64_t, std::int64_t, FollowUpStatus, Instant, int>(
      std::string("SELECT id, recipient_id, status, due_at, tries FROM follow_ups WHERE ") + condition,
      arguments...);
}

std::optional<Campaign> CampaignStore::find(std::int64_t id) const {
  return first_of(campaigns("id = ?", id));
}

std::optional<Campaign> CampaignStore::approved_as(const std::string& approval) const {
  return first_of(campaigns("approval = ?", approval));
}

std::vector<Campaign> CampaignStore::newest(std::int64_t before_id, int most) const {
  return campaigns("id < ? ORDER BY id DESC LIMIT ?", before_id, most);
}

std::vector<Campaign> CampaignStore::not_over() const {
  return campaigns("status IN ('queued', 'running', 'paused') ORDER BY id + 0");
}

std::vector<Campaign> CampaignStore::for_slots_in(const Slot& slot) const {
  return campaigns("slot_starts_at >= ? AND slot_starts_at < ? ORDER BY slot_starts_at, id", slot.from,
                   slot.until);
}

std::int64_t CampaignStore::count() const {
  return *database_.value<std::int64_t>("SELECT COUNT(*) FROM campaigns");
}

void CampaignStore::save(Campaign& campaign) {
  if (campaign.id == 0) campaign.id = database_.next_id("campaigns");
  if (campaign.family == 0) campaign.family = campaign.id;
  database_.run(
      "INSERT INTO campaigns (id, status, approval, slot_starts_at, state) VALUES (?, ?, ?, ?, ?) "
      "ON CONFLICT (id) DO UPDATE SET status = excluded.status, state = excluded.state",
      campaign.id, campaign.status, campaign.approval,
      campaign.slot && !campaign.trial ? std::optional(campaign.slot->from) : std::nullopt,
      to_line(campaign));
}

std::optional<Recipient> CampaignStore::recipient(std::int64_t id) const {
  return first_of(recipients("id = ?", id));
}

std::vector<Recipient> CampaignStore::recipients_of(std::int64_t campaign, std::int64_t skip,
                                                    int most) const {
  return recipients("campaign_id = ? ORDER BY id + 0 LIMIT ? OFFSET ?", campaign, most, skip);
}

std::vector<Recipient> CampaignStore::recipients_in(std::int64_t campaign, Progress status, int most) const {
  return recipients("campaign_id = ? AND status = ? ORDER BY id LIMIT ?", campaign, status, most);
}

std::vector<Recipient> CampaignStore::calls_to(ClientId client, int most) const {
  return recipients("client_id = ? ORDER BY id DESC LIMIT ?", client, most);
}

std::vector<Recipient> CampaignStore::awaiting_review(std::int64_t skip, int most) const {
  return recipients("awaits_review = 1 ORDER BY id LIMIT ? OFFSET ?", most, skip);
}

std::int64_t CampaignStore::count_awaiting_review() const {
  return *database_.value<std::int64_t>("SELECT COUNT(*) FROM recipients WHERE awaits_review = 1");
}

std::map<std::string, std::int64_t> CampaignStore::count_by_status(std::int64_t campaign) const {
  const auto counts = database_.structs<std::pair<std::string, std::int64_t>, std::string, std::int64_t>(
      "SELECT status, COUNT(*) FROM recipients WHERE campaign_id = ? GROUP BY status", campaign);
  return {counts.begin(), counts.end()};
}

void CampaignStore::save(Recipient& recipient) {
  if (recipient.id == 0) recipient.id = database_.next_id("recipients");
  database_.run(
      "INSERT INTO recipients (id, campaign_id, client_id, status, awaits_review, state) "
      "VALUES (?, ?, ?, ?, ?, ?) "
      "ON CONFLICT (id) DO UPDATE SET status = excluded.status, awaits_review = excluded.awaits_review, "
      "state = excluded.state",
      recipient.id, recipient.campaign, recipient.client, recipient.status, recipient.awaits_review,
      to_line(recipient));
}

std::optional<FollowUp> CampaignStore::follow_up(std::int64_t id) const {
  return first_of(follow_ups("id = ?", id));
}

std::optional<FollowUp> CampaignStore::follow_up_after(std::int64_t recipient) const {
  return first_of(follow_ups("recipient_id = ?", recipient));
}

std::vector<FollowUp> CampaignStore::pending_follow_ups(std::int64_t skip, int most) const {
  return follow_ups("status IN ('open', 'running') ORDER BY due_at, id LIMIT ? OFFSET ?", most, skip);
}

std::int64_t CampaignStore::count_pending_follow_ups() const {
  return *database_.value<std::int64_t>(
      "SELECT COUNT(*) FROM follow_ups WHERE status IN ('open', 'running')");
}

std::int64_t CampaignStore::count_follow_ups_due(Instant now) const {
  return *database_.value<std::int64_t>(
      "SELECT COUNT(*) FROM follow_ups WHERE status = 'open' AND due_at <= ?", now);
}

void CampaignStore::save(FollowUp& follow_up) {
  if (follow_up.id == 0) follow_up.id = database_.next_id("follow_ups");
  database_.run(
      "INSERT INTO follow_ups (id, recipient_id, status, due_at, tries) VALUES (?, ?, ?, ?, ?) "
      "ON CONFLICT (id) DO UPDATE SET recipient_id = excluded.recipient_id, status = excluded.status, "
      "due_at = excluded.due_at, tries = excluded.tries",
      follow_up.id, follow_up.recipient, follow_up.status, follow_up.due_at, follow_up.tries);
}

}  // namespace readback
