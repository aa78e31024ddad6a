#include "appointments/campaigns/launch.hpp"
#include "appointments/reports.hpp"
#include "appointments/routes/routes.hpp"

namespace readback {
namespace {

Answer list_campaigns(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  const CampaignStore store(diary.database);
  ListPage page(call, site.site.mode);
  for (const Campaign& campaign : store.newest(page.cursor(), page.fetch()))
    page.add(campaign.id, [&] { return campaign_report(diary, campaign); });
  return page.reply(store.count());
}

Answer get_campaign(const PracticeSite& site, const ApiCall& call) {
  return json_reply(
      campaign_report(site.diary(call), existing(CampaignStore(*call.database).find(id_in(call)))));
}

Answer list_recipients(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  const CampaignStore store(diary.database);
  const std::int64_t id = existing(store.find(id_in(call))).id;
  std::int64_t total = 0;
  for (const auto& [status, count] : store.count_by_status(id)) total += count;
  ListPage page(call, site.site.mode);
  return page.reply_from(store.recipients_of(id, page.skip(), page.fetch()), total,
                         [&](const Recipient& recipient) { return recipient_report(diary, recipient); });
}

Commit steer(const PracticeSite& site, const ApiCall& call, std::function<void(Runner&, Campaign&)> act) {
  return site.change([id = id_in(call), run = std::move(act)](Runner& runner) {
    Campaign campaign = existing(runner.store.find(id));
    run(runner, campaign);
    return json_reply(campaign_report(runner.diary, *runner.store.find(id)));
  });
}

Answer pause_campaign(const PracticeSite& site, const ApiCall& call) {
  return steer(site, call, [](Runner& runner, Campaign& campaign) {
    if (campaign.status != CampaignStatus::running) throw ApiError(409, "This campaign is not running.");
    runner.pause_by_hand(campaign);
  });
}

Answer resume_campaign(const PracticeSite& site, const ApiCall& call) {
  return steer(site, call, [by = call.who->name](Runner& runner, Campaign& campaign) {
    if (campaign.status != CampaignStatus::paused) throw ApiError(409, "This campaign is not paused.");
    if (const auto refusal = campaign.trial ? std::nullopt : why_no_calls_now(runner.diary))
      throw ApiError(409, *refusal);
    runner.resume(campaign, by);
  });
}

Answer stop_campaign(const PracticeSite& site, const ApiCall& call) {
  return steer(site, call, [](Runner& runner, Campaign& campaign) {
    if (campaign.is_over()) throw ApiError(409, "This campaign is over.");
    runner.stop(campaign);
  });
}

Answer fetch_campaign(const PracticeSite& site, const ApiCall& call) {
  return steer(site, call,
               [](Runner& runner, Campaign& campaign) { runner.fetch_pending_results(campaign); });
}

Answer skip_recipient(const PracticeSite& site, const ApiCall& call) {
  return site.change([id = id_in(call)](Runner& runner) {
    Recipient recipient = existing(runner.store.recipient(id));
    if (recipient.status != Progress::to_call) throw ApiError(409, "They are not waiting to be called.");
    Campaign campaign = *runner.store.find(recipient.campaign);
    runner.skip(campaign, recipient, Skip::by_operator);
    return json_reply(recipient_report(runner.diary, recipient));
  });
}

Answer mark_reviewed(const PracticeSite& site, const ApiCall& call) {
  return site.change([id = id_in(call)](Runner& runner) {
    Recipient recipient = existing(runner.store.recipient(id));
    if (!recipient.review) throw ApiError(409, "This call does not wait for you.");
    runner.close_review(recipient);
    return json_reply(recipient_report(runner.diary, recipient));
  });
}

Answer list_reviews(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  const CampaignStore store(diary.database);
  ListPage page(call, site.site.mode);
  return page.reply_from(store.awaiting_review(page.skip(), page.fetch()), store.count_awaiting_review(),
                         [&](const Recipient& recipient) { return recipient_report(diary, recipient); });
}

Answer list_follow_ups(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  const CampaignStore store(diary.database);
  ListPage page(call, site.site.mode);
  return page.reply_from(store.pending_follow_ups(page.skip(), page.fetch()),
                         store.count_pending_follow_ups(),
                         [&](const FollowUp& follow_up) { return follow_up_report(diary, follow_up); });
}

Answer change_follow_up(const PracticeSite& site, const ApiCall& call) {
  return site.change([body = Body(call), id = id_in(call)](Runner& runner) {
    FollowUp follow_up = open_follow_up(runner, id);
    follow_up.due_at = time_in(body, "due_at", runner.diary.practice);
    runner.store.save(follow_up);
    return json_reply(follow_up_report(runner.diary, follow_up));
  });
}

Answer dismiss_follow_up(const PracticeSite& site, const ApiCall& call) {
  return site.change([id = id_in(call)](Runner& runner) {
    FollowUp follow_up = open_follow_up(runner, id);
    follow_up.status = FollowUpStatus::dismissed;
    runner.store.save(follow_up);
    return no_content();
  });
}

}  // namespace

void add_campaign_routes(Routes& routes, const PracticeSite& practice) {
  routes.insert(
      routes.end(),
      {
          {"GET", "/api/v1/campaigns", Scope::viewer, with(practice, list_campaigns)},
          {"GET", "/api/v1/campaigns/{id}", Scope::viewer, with(practice, get_campaign)},
          {"GET", "/api/v1/campaigns/{id}/recipients", Scope::viewer, with(practice, list_recipients)},
          {"POST", "/api/v1/campaigns/{id}/pause", Scope::operate, with(practice, pause_campaign)},
          {"POST", "/api/v1/campaigns/{id}/resume", Scope::operate, with(practice, resume_campaign)},
          {"POST", "/api/v1/campaigns/{id}/stop", Scope::operate, with(practice, stop_campaign)},
          {"POST", "/api/v1/campaigns/{id}/fetch", Scope::operate, with(practice, fetch_campaign)},
          {"POST", "/api/v1/recipients/{id}/skip", Scope::operate, with(practice, skip_recipient)},
          {"POST", "/api/v1/recipients/{id}/reviewed", Scope::operate, with(practice, mark_reviewed)},
          {"GET", "/api/v1/recipients-to-review", Scope::viewer, with(practice, list_reviews)},
          {"GET", "/api/v1/follow-ups", Scope::viewer, with(practice, list_follow_ups)},
          {"PATCH", "/api/v1/follow-ups/{id}", Scope::operate, with(practice, change_follow_up)},
          {"POST", "/api/v1/follow-ups/{id}/dismiss", Scope::operate, with(practice, dismiss_follow_up)},
      });
}

}  // namespace readback
