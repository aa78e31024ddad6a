#include "appointments/campaigns/follow_ups.hpp"

#include <fmt/format.h>

#include "appointments/campaigns/call_script.hpp"
#include "appointments/campaigns/eligibility.hpp"

namespace readback {
namespace {

constexpr Duration between_tries = 2h;

// They still want a time, though the slot that they were rung about has gone.
bool outlives_its_slot(const Diary& diary, const Campaign& campaign, const Recipient& recipient) {
  return recipient.status == Progress::wants_another_time && slot_is_gone(diary, campaign);
}

bool is_pointless(const Diary& diary, const Campaign& campaign, const Recipient& recipient) {
  const Client client = diary.clients.get(recipient.client);
  if (client.is_erased() || diary.must_not_call(client)) return true;
  if (outlives_its_slot(diary, campaign, recipient)) return false;
  return slot_is_gone(diary, campaign) || why_moot(diary, campaign, recipient);
}

}  // namespace

void note_try(Runner& runner, const Campaign& campaign, const Recipient& recipient,
              std::optional<Duration> delay) {
  Diary& diary = runner.diary;
  const auto own = runner.store.follow_up_after(recipient.id);
  FollowUp follow_up =
      own ? *own : runner.store.follow_up(campaign.follow_up.value_or(0)).value_or(FollowUp{});
  if (!is_inconclusive(recipient.status)) {
    follow_up.status = FollowUpStatus::done;
    if (follow_up.id != 0) runner.store.save(follow_up);
    return;
  }
  follow_up.recipient = recipient.id;
  follow_up.status = FollowUpStatus::open;
  follow_up.due_at = diary.practice.next_working_time(diary.now + delay.value_or(between_tries));
  // Too late to be of use is worse than sooner than is polite.
  if (const auto subject = subject_of(campaign, appointment_of(diary, campaign, recipient));
      subject && follow_up.due_at >= *subject)
    follow_up.due_at = diary.practice.next_working_time(diary.now);
  if (!own) ++follow_up.tries;

  const bool was_reached =
      recipient.status == Progress::wants_another_time || recipient.status == Progress::call_later;
  if (!was_reached && follow_up.tries >= diary.practice.follow_up_tries) {
    follow_up.status = FollowUpStatus::unreachable;
    Client client = diary.clients.get(recipient.client);
    client.unreachable = true;
    diary.clients.save(client);
    runner.tell(campaign,
                {"unreachable",
                 fmt::format("{} could not be reached, and is left out of campaigns until you clear that.",
                             person_id_of(client.id))});
  }
  runner.store.save(follow_up);
}

void tidy_follow_ups(Runner& runner) {
  const std::vector<Campaign> open = runner.store.not_over();
  for (FollowUp& follow_up : runner.store.pending_follow_ups()) {
    if (std::ranges::count(open, std::optional(follow_up.id), &Campaign::follow_up) > 0) continue;
    const Recipient recipient = *runner.store.recipient(follow_up.recipient);
    const bool pointless = is_pointless(runner.diary, *runner.store.find(recipient.campaign), recipient);
    const FollowUpStatus status = pointless ? FollowUpStatus::dismissed : FollowUpStatus::open;
    if (std::exchange(follow_up.status, status) != status) runner.store.save(follow_up);
  }
}

std::pair<Campaign, Recipient> next_try(const Runner& runner, const FollowUp& follow_up) {
  const Recipient last = *runner.store.recipient(follow_up.recipient);
  const Campaign earlier = *runner.store.find(last.campaign);
  Campaign campaign{.kind = earlier.kind,
                    .message = earlier.message,
                    .language = earlier.language,
                    .slot = earlier.slot,
                    .offer_vacated = false,
                    .follow_up = follow_up.id};
  if (!outlives_its_slot(runner.diary, earlier, last))
    return {campaign,
            {.client = last.client,
             .appointment = last.appointment,
             .appointment_from = last.appointment_from,
             .newest_known = last.newest_known}};

  campaign.kind = runner.diary.book.first_of_client(last.client, runner.diary.now)
                      ? CampaignKind::rescheduling
                      : CampaignKind::booking;
  campaign.message = usual_message(CampaignKind::booking, campaign.language);
  campaign.slot.reset();
  return {campaign, recipient_for(runner.diary, campaign, last.client, std::nullopt)};
}

}  // namespace readback
