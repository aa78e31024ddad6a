#include "appointments/campaigns/runner.hpp"

#include <algorithm>

#include "appointments/campaigns/eligibility.hpp"
#include "appointments/campaigns/follow_ups.hpp"

namespace readback {

std::string campaign_key(std::int64_t campaign) { return "campaign:" + std::to_string(campaign); }

void Runner::start(Campaign& campaign, std::vector<Recipient> recipients) {
  campaign.started_at = diary.now;
  store.save(campaign);
  for (Recipient& recipient : recipients) {
    recipient.campaign = campaign.id;
    store.save(recipient);
  }
  record(campaign, "campaign.started",
         {{"kind", campaign.kind},
          {"by", campaign.started_by},
          {"recipients", recipients.size()},
          {"trial", campaign.trial},
          {"after", campaign.after}});
  start_next_of_family(campaign.family);
  campaign = *store.find(campaign.id);
}

void Runner::start_next_of_family(std::int64_t family) {
  std::vector<Campaign> open = store.not_over();
  std::erase_if(open, [&](const Campaign& campaign) { return campaign.family != family; });
  if (open.empty() || std::ranges::count(open, CampaignStatus::queued, &Campaign::status) < std::ssize(open))
    return;
  open.front().status = CampaignStatus::running;
  advance(open.front());
}

void Runner::advance(Campaign& campaign) {
  if (campaign.is_over() || campaign.status == CampaignStatus::queued || campaign.current != 0)
    return store.save(campaign);
  if (slot_is_gone(diary, campaign)) return end(campaign, CampaignStatus::finished);
  if (campaign.status == CampaignStatus::paused) return store.save(campaign);
  for (std::vector<Recipient> next;
       !(next = store.recipients_in(campaign.id, Progress::to_call, 1)).empty();) {
    Recipient& recipient = next.front();
    recipient.skip = why_skip(diary, campaign, recipient);
    if (!recipient.skip) return give_turn(campaign, recipient);
    recipient.status = Progress::skipped;
    store.save(recipient);
    set_aside(recipient, Next::closed());
  }
  end(campaign, CampaignStatus::finished);
}

void Runner::give_turn(Campaign& campaign, Recipient& recipient) {
  Case work = recipient.case_id.empty()
                  ? casework.open(casework.job_named(campaign.trial ? trial_job : appointments_job))
                  : casework.get(recipient.case_id);
  work.state["recipient"] = campaign.current = recipient.id;
  recipient.case_id = work.id;
  store.save(recipient);
  store.save(campaign);
  casework.apply(work, {turn_of(campaign, diary.now), std::string(name_of(recipient.status))});
}

void Runner::set_aside(const Recipient& recipient, const Next& next) {
  if (recipient.case_id.empty()) return;
  Case work = casework.get(recipient.case_id);
  casework.apply(work, {next, std::string(name_of(recipient.status))});
}

void Runner::pause(Campaign& campaign, Pause why, const std::string& trouble) {
  if (campaign.is_over()) return store.save(campaign);
  campaign.status = CampaignStatus::paused;
  campaign.pause = why;
  campaign.trouble = trouble.empty() ? std::nullopt : std::optional(trouble);
  store.save(campaign);
  record(campaign, "campaign.paused", {{"why", why}});
  if (why != Pause::by_operator)
    tell(campaign,
         {"paused", "A campaign is paused, and waits for you." + (trouble.empty() ? "" : " " + trouble)});
}

void Runner::pause_by_hand(Campaign& campaign) {
  // A call that is under way goes on to its end.
  if (const auto current = store.recipient(campaign.current);
      current && current->status == Progress::to_call) {
    set_aside(*current, Next::named("operator"));
    campaign.current = 0;
  }
  pause(campaign, Pause::by_operator);
}

void Runner::give_up_on_unknowns(const Campaign& campaign) {
  for (Recipient& recipient : store.recipients_in(campaign.id, Progress::unknown)) {
    recipient.given_up = true;
    store.save(recipient);
    diary.book.release(recipient.case_id);
  }
}

void Runner::resume(Campaign& campaign, const std::string& by) {
  give_up_on_unknowns(campaign);
  campaign.status = CampaignStatus::running;
  campaign.pause.reset();
  campaign.trouble.reset();
  record(campaign, "campaign.resumed", {{"by", by}});
  casework.inbox.withdraw(campaign_key(campaign.id), "paused", diary.now);
  advance(campaign);
}

void Runner::stop(Campaign& campaign) {
  for (Campaign& waiting : store.not_over()) {
    if (waiting.family == campaign.family && waiting.id > campaign.id) end(waiting, CampaignStatus::stopped);
  }
  end(campaign, CampaignStatus::stopped);
  // A call that is still queued at the carrier is cancelled.
  if (const auto current = store.recipient(campaign.current))
    set_aside(*current, current->status == Progress::calling ? Next::call() : Next::closed());
}

void Runner::skip(Campaign& campaign, Recipient& recipient, Skip why) {
  recipient.status = Progress::skipped;
  recipient.skip = why;
  store.save(recipient);
  set_aside(recipient, Next::closed());
  if (campaign.current == recipient.id) campaign.current = 0;
  advance(campaign);
}

void Runner::fetch_pending_results(const Campaign& campaign) {
  for (const Progress status : {Progress::unknown, Progress::calling}) {
    for (const Recipient& recipient : store.recipients_in(campaign.id, status))
      casework.intents.hurry_reads(recipient.case_id, diary.now);
  }
}

void Runner::close_review(Recipient& recipient) {
  recipient.awaits_review = false;
  store.save(recipient);
  set_aside(recipient, Next::closed());
  if (std::ranges::none_of(store.recipients_in(recipient.campaign, Progress::review),
                           &Recipient::awaits_review))
    casework.inbox.withdraw(campaign_key(recipient.campaign), "review", diary.now);
  // The operator may have given them the slot.
  Campaign campaign = *store.find(recipient.campaign);
  advance(campaign);
}

void Runner::wake_those_waiting() {
  for (const Campaign& campaign : store.not_over()) {
    const auto current = store.recipient(campaign.current);
    if (current && current->status == Progress::to_call) set_aside(*current, turn_of(campaign, diary.now));
  }
}

void Runner::end(Campaign& campaign, CampaignStatus status) {
  if (campaign.slot && !campaign.trial)
    campaign.filled = diary.book.obstacle_to(*campaign.slot) == Book::Obstacle::taken;
  campaign.status = status;
  campaign.pause.reset();
  store.save(campaign);
  give_up_on_unknowns(campaign);
  for (Recipient& recipient : store.recipients_in(campaign.id, Progress::to_call)) {
    // Somebody who would never have been rung was not spared a call.
    const Client client = diary.clients.get(recipient.client);
    if (diary.must_not_call(client)) recipient.skip = Skip::do_not_call;
    recipient.status = recipient.skip            ? Progress::skipped
                       : campaign.filled == true ? Progress::spared
                                                 : Progress::not_called;
    store.save(recipient);
    // A standing one that was stopped must not start again by itself.
    if (!campaign.standing) mark_as_reminded(campaign, recipient, false);
    set_aside(recipient, Next::closed());
  }
  record(campaign, "campaign.ended", {{"status", status}, {"filled", campaign.filled}});
  casework.inbox.withdraw(campaign_key(campaign.id), "paused", diary.now);
  if (campaign.filled == false && status == CampaignStatus::finished && !campaign.follow_up)
    tell(campaign, {"unfilled", "Nobody took the freed slot."});
  tidy_follow_ups(*this);
  if (status == CampaignStatus::finished) start_next_of_family(campaign.family);
}

void Runner::mark_as_reminded(const Campaign& campaign, const Recipient& recipient, bool reminded) {
  if (campaign.trial ||
      (campaign.kind != CampaignKind::reminder && campaign.kind != CampaignKind::confirmation))
    return;
  auto appointment = diary.book.find(recipient.appointment.value_or(0));
  if (appointment && std::exchange(appointment->reminded, reminded) != reminded)
    diary.book.save(*appointment);
}

void Runner::tell(const Campaign& campaign, const Notice& notice) {
  casework.tell(campaign_key(campaign.id), notice);
}

void Runner::record(const Campaign& campaign, const char* type, Json data) {
  data["campaign"] = campaign.id;
  casework.record("", {.type = type, .data = std::move(data)});
}

}  // namespace readback
