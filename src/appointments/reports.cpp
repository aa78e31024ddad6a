#include "appointments/reports.hpp"

#include <re2/re2.h>

#include "appointments/campaigns/launch.hpp"
#include "base/text.hpp"
#include "switchboard/call_report.hpp"

namespace readback {
namespace {

// Their side of the latest conversation, after saying who they are.
Json notes_in(const Json& attempts) {
  Json notes = Json::array();
  for (const Json& attempt : attempts) {
    Json said = Json::array();
    for (const Json& turn : member(attempt, "transcript")) {
      if (turn["speaker"] == Json(Speaker::user)) said.push_back(turn["text"]);
    }
    if (said.size() > 1) said.erase(0);
    if (!said.empty()) notes = std::move(said);
  }
  return notes;
}

Json stamp_or_null(const Diary& diary, std::optional<Instant> time) {
  return time ? Json(diary.stamp(*time)) : Json();
}

Json slot_or_null(const Diary& diary, const std::optional<Slot>& slot) {
  return slot ? slot_report(diary, *slot) : Json();
}

}  // namespace

Json practice_report(const Diary& diary, bool shows_feed) {
  const Practice& practice = diary.practice;
  const CampaignStore store(diary.database);
  Json report = practice;
  report.erase("feed_token");
  report.erase("sample_clients");
  report.update(
      {{"own_phone", phone_report(diary, practice.own_phone)},
       {"feed_path", shows_feed && !practice.feed_token.empty()
                         ? Json("/feeds/" + practice.feed_token + "/appointments.ics")
                         : Json()},
       {"has_samples", !practice.sample_clients.empty()},
       {"now", diary.stamp(diary.now)},
       {"calling_refusal", calling_refusal(practice, diary.now)},
       {"attention",
        {{"reviews", store.count_awaiting_review()},
         {"paused", std::ranges::count(store.not_over(), CampaignStatus::paused, &Campaign::status)},
         {"follow_ups_due", store.count_follow_ups_due(diary.now)}}},
       {"clients", diary.clients.count_matching("")}});
  return report;
}

Json slot_report(const Diary& diary, const Slot& slot) {
  return {
      {"start", diary.stamp(slot.from)}, {"end", diary.stamp(slot.until)}, {"minutes", slot.length() / 1min}};
}

Json appointment_report(const Diary& diary, const Appointment& appointment) {
  Json report = slot_report(diary, appointment.slot());
  report.update({{"id", appointment.id},
                 {"client", appointment.client},
                 {"name", diary.name_on(appointment)},
                 {"reason", appointment.reason},
                 {"status", appointment.cancelled ? "cancelled" : "booked"},
                 {"confirmed", appointment.confirmed},
                 {"all_day", appointment.all_day},
                 {"blocks", appointment.blocks},
                 {"series", appointment.series}});
  return report;
}

Json appointment_report(const Diary& diary, std::optional<AppointmentId> id) {
  return id ? appointment_report(diary, diary.book.find(*id).value()) : Json();
}

Json phone_report(const Diary& diary, std::optional<ContactId> contact) {
  return contact ? Json(diary.contacts.number(*contact).masked()) : Json();
}

Json client_report(const Diary& diary, const Client& client) {
  const auto next = diary.book.first_of_client(client.id, diary.now);
  return {{"id", client.id},
          {"name", client.name},
          {"phone", phone_report(diary, client.contact)},
          {"locale", client.locale},
          {"notes", client.notes},
          {"do_not_call", diary.must_not_call(client)},
          {"no_offers", client.no_offers},
          {"unreachable", client.unreachable},
          {"waiting", client.waiting_place.has_value()},
          {"next_appointment", next ? appointment_report(diary, *next) : Json()}};
}

Json client_in_full(const Diary& diary, const Client& client, int most) {
  Json report = client_report(diary, client);
  for (const char* list : {"shares_number_with", "appointments", "calls"}) report[list] = Json::array();
  for (const Client& other : diary.clients.on_number(client.contact.value_or(0))) {
    if (other.id != client.id)
      report["shares_number_with"].push_back({{"id", other.id}, {"name", other.name}});
  }
  for (const Appointment& appointment : diary.book.latest_of(client.id, most))
    report["appointments"].push_back(appointment_report(diary, appointment));
  for (const Recipient& call : CampaignStore(diary.database).calls_to(client.id, most))
    report["calls"].push_back(recipient_report(diary, call));
  return report;
}

Json planner_report(const Diary& diary, cctz::civil_day from, int days) {
  const Practice& practice = diary.practice;
  const Slot period{practice.at(from), practice.at(from + days)};
  Json report{{"now", diary.stamp(diary.now)}};
  for (const char* list : {"days", "appointments", "gaps", "holds", "campaigns"})
    report[list] = Json::array();
  for (cctz::civil_day day = from; day < from + days; ++day) {
    const ClosedDays* closure = practice.closure_on(day);
    report["days"].push_back({{"date", day},
                              {"closed", practice.is_closed(day)},
                              {"label", closure != nullptr ? closure->label : ""},
                              {"hours", practice.hours_on(day)}});
    for (const Slot& gap : diary.gaps_on(day)) report["gaps"].push_back(slot_report(diary, gap));
  }
  for (const Appointment& appointment : diary.book.overlapping(period))
    report["appointments"].push_back(appointment_report(diary, appointment));
  for (const Slot& hold : diary.book.holds_in(period)) report["holds"].push_back(slot_report(diary, hold));
  for (const Campaign& campaign : CampaignStore(diary.database).for_slots_in(period))
    report["campaigns"].push_back(campaign_report(diary, campaign));
  return report;
}

Json campaign_report(const Diary& diary, const Campaign& campaign) {
  const CampaignStore store(diary.database);
  const auto current = store.recipient(campaign.current);
  const Next next = current ? Cases(diary.database).find(current->case_id)->next : Next{};
  const bool waits = next.wait == Next::Wait::turn && next.due > diary.now;
  // A late result, or the operator, may have filled it since.
  const bool shows_filled = campaign.filled.has_value();
  return {{"id", campaign.id},
          {"kind", campaign.kind},
          {"status", campaign.status},
          {"pause", campaign.pause},
          {"trouble", campaign.trouble},
          {"slot", slot_or_null(diary, campaign.slot)},
          {"filled",
           shows_filled ? Json(diary.book.obstacle_to(*campaign.slot) == Book::Obstacle::taken) : Json()},
          {"trial", campaign.trial},
          {"standing", campaign.standing},
          {"after", campaign.after},
          {"follow_up", campaign.follow_up},
          {"message", campaign.message},
          {"started_by", campaign.started_by},
          {"started_at", diary.stamp(campaign.started_at)},
          {"waits_until", stamp_or_null(diary, waits ? next.due : std::nullopt)},
          {"counts", store.count_by_status(campaign.id)}};
}

Json recipient_report(const Diary& diary, const Recipient& recipient) {
  const Client client = diary.clients.get(recipient.client);
  const Campaign campaign = *CampaignStore(diary.database).find(recipient.campaign);
  Json attempts = attempts_of_case(diary.database, recipient.case_id);
  return {{"id", recipient.id},
          {"campaign", recipient.campaign},
          {"kind", campaign.kind},
          {"client", client.id},
          {"name", client.name},
          {"phone", phone_report(diary, campaign.trial ? diary.practice.own_phone : client.contact)},
          {"state", recipient.status},
          {"skip", recipient.skip},
          {"review", recipient.review},
          {"reviewed", recipient.review && !recipient.awaits_review},
          {"appointment", appointment_report(diary, recipient.appointment)},
          {"agreed", stamp_or_null(diary, recipient.agreed)},
          {"notes", notes_in(attempts)},
          {"attempts", std::move(attempts)}};
}

Json follow_up_report(const Diary& diary, const FollowUp& follow_up) {
  const CampaignStore store(diary.database);
  const Recipient last = *store.recipient(follow_up.recipient);
  const Campaign campaign = *store.find(last.campaign);
  return {{"id", follow_up.id},
          {"client", client_report(diary, diary.clients.get(last.client))},
          {"kind", campaign.kind},
          {"appointment", appointment_report(diary, last.appointment)},
          {"slot", slot_or_null(diary, campaign.slot)},
          {"status", follow_up.status},
          {"due_at", diary.stamp(follow_up.due_at)},
          {"tries", follow_up.tries},
          {"most_tries", diary.practice.follow_up_tries},
          {"last_state", last.status},
          {"campaign", campaign.id},
          {"notes", notes_in(attempts_of_case(diary.database, last.case_id))}};
}

void describe_campaign_item(Database& database, const std::string& case_id, Json& item) {
  static const RE2 campaign_id(R"(campaign:(\d+))");
  static const RE2 client_id(R"(((?:trial-)?client:(\d+)))");
  std::int64_t number = 0;
  if (const auto work = Cases(database).find(case_id); work && work->job.starts_with(appointments_job)) {
    item["campaign"] = CampaignStore(database).recipient(work->state.at("recipient"))->campaign;
  } else if (RE2::FullMatch(case_id, campaign_id, &number)) {
    item["campaign"] = number;
  }
  if (!item["campaign"].is_null()) item["incident"] = nullptr;
  std::string message = item["message"];
  if (std::string id; RE2::PartialMatch(message, client_id, &id, &number)) {
    const auto client = Clients(database).find(number);
    if (client && !client->is_erased()) item["message"] = replaced(message, id, client->name);
  }
}

}  // namespace readback
