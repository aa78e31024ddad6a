#include "appointments/campaigns/call_script.hpp"
#include "appointments/campaigns/campaign_job.hpp"
#include "appointments/campaigns/eligibility.hpp"
#include "appointments/campaigns/follow_ups.hpp"
#include "appointments/campaigns/launch.hpp"
#include "appointments/reports.hpp"
#include "appointments/routes/routes.hpp"
#include "base/crypto.hpp"
#include "base/text.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

Launch launch_in(const Body& body, const Diary& diary) {
  Campaign campaign{.kind = body.choice<CampaignKind>("kind"),
                    .message = one_line(body.text("message", 2'400), 600),
                    .language = diary.practice.language,
                    .trial = body.flag_or("trial", false),
                    .offer_vacated = body.flag_or("offer_vacated", true)};
  Body::checking("message", [&] { check_message(campaign.message); });
  if (storable(campaign.message, 601) != campaign.message) Body::refuse("message", "holds a phone number");
  if (campaign.kind == CampaignKind::freed_slot) {
    const Body slot = body.part("slot");
    const Instant from = time_in(slot, "start", diary.practice);
    campaign.slot = {from, from + 1min * slot.number_or("minutes", diary.practice.usual_minutes, 5, 24 * 60)};
  }
  std::vector<Recipient> recipients;
  for (const Body& listed : body.parts("recipients", most_recipients)) {
    const auto appointment = listed.holds("appointment")
                                 ? std::optional<AppointmentId>(listed.number("appointment", 1, INT32_MAX))
                                 : std::nullopt;
    recipients.push_back(recipient_for(
        diary, campaign, existing_client(diary, listed.number("client", 1, INT32_MAX)).id, appointment));
  }
  return {diary, std::move(campaign), std::move(recipients)};
}

Json spoken_lines(const Diary& diary, const Campaign& campaign, const Recipient& recipient,
                  const Person& person) {
  const auto appointment = appointment_of(diary, campaign, recipient);
  const Script script =
      write_campaign_call(diary.practice, campaign, person, subject_of(campaign, appointment),
                          offers_for(diary, campaign, appointment));
  const bool negotiates = script.question.empty() && !script.offers.empty();
  std::vector<std::string> lines{script.opening, script.identity, script.message,
                                 negotiates ? script.wish_question : script.question};
  if (negotiates) lines.push_back(replaced(script.offer_question, time_slot, script.offers.front().words));
  lines.push_back(
      replaced(script.read_back, time_slot,
               negotiates ? script.offers.front().words : script.slot.value_or(SpokenTime{}).words));
  lines.push_back(script.closing);
  return {{"name", person.name}, {"locale", person.locale}, {"lines", lines}};
}

Answer draft_campaign(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  const auto kind = from_name<CampaignKind>(query_value(call.http.url, "kind"));
  if (!kind) Body::refuse("kind", "is not one of its values");
  Json entries = Json::array();
  const auto add = [&](const Client& client, std::optional<AppointmentId> appointment) {
    entries.push_back(
        {{"client", client_report(diary, client)}, {"appointment", appointment_report(diary, appointment)}});
  };
  if (is_about_an_appointment(*kind)) {
    const bool has_day = !query_value(call.http.url, "day").empty();
    for (const Appointment& visit :
         visits_on(diary, has_day ? day_in_query(call, "day")
                                  : diary.practice.next_open_day(diary.practice.day_of(diary.now))))
      add(diary.clients.get(*visit.client), visit.id);
  } else {
    for (const Client& client : diary.clients.waiting(0, most_recipients)) add(client, std::nullopt);
  }
  return json_reply({{"message", usual_message(*kind, diary.practice.language)}, {"entries", entries}});
}

Answer preview_campaign(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  const Launch launch = launch_in(Body(call), diary);
  const Campaign& campaign = launch.campaign;
  Json preview{{"refusal", launch.refusal},
               {"recipients", Json::array()},
               {"scripts", Json::array()},
               {"mode", site.site.mode}};
  // The random half lets the same plan be previewed and started again another day.
  preview["approval"] = launch.refusal ? Json() : Json(SystemRandom().id() + "." + launch.digest(diary));
  std::set<std::string> languages;
  for (const Recipient& recipient : launch.recipients) {
    const auto person = campaign_person(
        diary, campaign.trial ? trial_person_id_of(recipient.client) : person_id_of(recipient.client));
    const std::string obstacle =
        person && !recipient.skip ? site.carriers.obstacle(site.settings.carriers, *person) : "";
    const auto appointment = appointment_of(diary, campaign, recipient);
    preview["recipients"].push_back(
        {{"client", recipient.client},
         {"name", diary.clients.get(recipient.client).name},
         {"phone", person ? Json(person->phone.masked()) : Json()},
         {"appointment", appointment ? appointment_report(diary, *appointment) : Json()},
         {"skip", recipient.skip},
         {"warning", obstacle.empty() ? Json() : Json(obstacle)}});
    if (person && !recipient.skip && languages.insert(language_of(person->locale)).second)
      preview["scripts"].push_back(spoken_lines(diary, campaign, recipient, *person));
  }
  return json_reply(preview);
}

Answer start_campaign(const PracticeSite& site, const ApiCall& call) {
  return site.change([body = Body(call), by = call.who->name](Runner& runner) {
    const std::string approval = body.text_or_empty("approval", 200);
    if (const auto started = runner.store.approved_as(approval))
      return json_reply(campaign_report(runner.diary, *started), 201);
    Launch launch = launch_in(body, runner.diary);
    if (launch.refusal) throw ApiError(409, *launch.refusal);
    if (approval.empty()) Body::refuse("approval", "is missing; preview the campaign first");
    if (!approval.ends_with("." + launch.digest(runner.diary)))
      throw ApiError(409, "Something has changed since the preview. Look at it again.");
    launch.campaign.approval = approval;
    return json_reply(campaign_report(runner.diary, start_launch(runner, std::move(launch), by)), 201);
  });
}

Answer start_follow_up(const PracticeSite& site, const ApiCall& call) {
  return site.change([id = id_in(call), by = call.who->name](Runner& runner) {
    FollowUp follow_up = open_follow_up(runner, id);
    auto [campaign, recipient] = next_try(runner, follow_up);
    Launch launch(runner.diary, std::move(campaign), {std::move(recipient)});
    if (launch.recipients.front().skip == Skip::weekly_cap)
      throw ApiError(409, "This number has had this week's calls.");
    if (launch.refusal) throw ApiError(409, *launch.refusal);
    follow_up.status = FollowUpStatus::running;
    runner.store.save(follow_up);
    return json_reply(campaign_report(runner.diary, start_launch(runner, std::move(launch), by)), 201);
  });
}

}  // namespace

void add_launch_routes(Routes& routes, const PracticeSite& practice) {
  routes.insert(
      routes.end(),
      {
          {"GET", "/api/v1/campaign-draft", Scope::operate, with(practice, draft_campaign)},
          {"POST", "/api/v1/campaign-preview", Scope::operate, with(practice, preview_campaign)},
          {"POST", "/api/v1/campaigns", Scope::operate, with(practice, start_campaign)},
          {"POST", "/api/v1/follow-ups/{id}/start", Scope::operate, with(practice, start_follow_up)},
      });
}

}  // namespace readback
