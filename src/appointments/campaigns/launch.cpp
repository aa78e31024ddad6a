#include "appointments/campaigns/launch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "appointments/campaigns/call_script.hpp"
#include "appointments/campaigns/eligibility.hpp"
#include "base/crypto.hpp"

namespace readback {
namespace {

// Somebody who has only just booked or moved needs no reminder yet.
constexpr Duration fresh_booking = 4h;
constexpr Duration too_late_to_remind = 1h;

// A client, with the appointment that their call is about, or 0.
using CallSubject = std::pair<ClientId, AppointmentId>;

CallSubject call_subject(const Campaign& campaign, const Recipient& recipient) {
  return {recipient.client, is_about_an_appointment(campaign.kind) ? recipient.appointment.value_or(0) : 0};
}

// Those whom another campaign has yet to finish with about the same thing.
std::set<CallSubject> awaited_elsewhere(const CampaignStore& store, const Campaign& campaign) {
  std::set<CallSubject> awaited;
  for (const Campaign& other : store.not_over()) {
    if (other.trial || other.slot ||
        is_about_an_appointment(other.kind) != is_about_an_appointment(campaign.kind))
      continue;
    for (const Progress status : {Progress::to_call, Progress::calling, Progress::unknown}) {
      for (const Recipient& recipient : store.recipients_in(other.id, status))
        awaited.insert(call_subject(other, recipient));
    }
  }
  return awaited;
}

std::optional<std::string> why_not_launch(const Diary& diary, const Launch& launch) {
  const Campaign& campaign = launch.campaign;
  if (campaign.trial && !diary.practice.own_phone)
    return "A trial rings your own phone, so give its number in the settings first.";
  if (auto refusal = campaign.trial ? std::nullopt : why_no_calls_now(diary)) return refusal;
  if (slot_is_gone(diary, campaign)) return "This slot is taken, on a closed day, or too near to be offered.";
  for (const Campaign& other : CampaignStore(diary.database).not_over()) {
    if (campaign.slot && other.slot && !campaign.trial && !other.trial &&
        other.slot->overlaps(*campaign.slot))
      return "Another campaign is offering this slot.";
  }
  if (std::ranges::count(launch.recipients, Progress::to_call, &Recipient::status) == 0)
    return "There is nobody to ring.";
  return std::nullopt;
}

}  // namespace

std::optional<CallingRefusal> calling_refusal(const Practice& practice, Instant now) {
  const cctz::civil_day today = practice.day_of(now);
  if (practice.is_closed(today)) return CallingRefusal::closed_day;
  const bool is_open = practice.at(today, practice.calling_window.opens) <= now &&
                       now < practice.at(today, practice.calling_window.closes);
  return is_open ? std::nullopt : std::optional(CallingRefusal::outside_window);
}

std::optional<std::string> why_no_calls_now(const Diary& diary) {
  const auto refusal = calling_refusal(diary.practice, diary.now);
  if (!refusal) return std::nullopt;
  if (refusal == CallingRefusal::closed_day) return "The practice is closed today, so nobody is rung.";
  const Json window = diary.practice.calling_window;
  return fmt::format("Clients are rung only between {} and {}.", text_member(window, "opens"),
                     text_member(window, "closes"));
}

Launch::Launch(const Diary& diary, Campaign planned, std::vector<Recipient> listed)
    : campaign(std::move(planned)) {
  const auto awaited = campaign.slot || campaign.trial
                           ? std::set<CallSubject>()
                           : awaited_elsewhere(CampaignStore(diary.database), campaign);
  std::set<CallSubject> seen;
  for (Recipient& recipient : listed) {
    const CallSubject subject = call_subject(campaign, recipient);
    if (!seen.insert(subject).second) continue;
    recipient.skip =
        awaited.contains(subject) ? Skip::in_another_campaign : why_skip(diary, campaign, recipient);
    if (recipient.skip) recipient.status = Progress::skipped;
    recipients.push_back(std::move(recipient));
    if (campaign.trial && !recipients.back().skip) {
      recipients.erase(recipients.begin(), recipients.end() - 1);
      break;
    }
  }
  refusal = why_not_launch(diary, *this);
}

std::string Launch::digest(const Diary& diary) const {
  Json shown{campaign.kind,  campaign.message,       campaign.slot,
             campaign.trial, campaign.offer_vacated, diary.practice.own_phone};
  for (const Recipient& recipient : recipients)
    shown.push_back({recipient.client, diary.clients.get(recipient.client).contact,
                     recipient.appointment_from, recipient.skip});
  return sha256_hex(to_line(shown));
}

Campaign start_launch(Runner& runner, Launch launch, const std::string& by) {
  Diary& diary = runner.diary;
  launch.campaign.started_by = by;
  if (launch.campaign.trial) diary.contacts.opt_in(*diary.practice.own_phone, trial_job);
  for (const Recipient& recipient : launch.recipients) {
    if (!recipient.skip) runner.mark_as_reminded(launch.campaign, recipient, true);
  }
  runner.start(launch.campaign, std::move(launch.recipients));
  return launch.campaign;
}

std::vector<Appointment> visits_on(const Diary& diary, cctz::civil_day day) {
  std::vector<Appointment> visits = diary.book.starting_in(
      {std::max(diary.now, diary.practice.at(day)), diary.practice.at(day + 1)}, 0, most_recipients);
  std::erase_if(visits, [](const Appointment& appointment) { return !appointment.client; });
  return visits;
}

void start_standing_reminders(Runner& runner) {
  const Diary& diary = runner.diary;
  const Practice& practice = diary.practice;
  if (!practice.reminders.enabled || calling_refusal(practice, diary.now) ||
      std::ranges::any_of(runner.store.not_over(), &Campaign::standing))
    return;
  cctz::civil_day last = practice.day_of(diary.now);
  for (int days = 0; days < practice.reminders.days_before; ++days) last = practice.next_open_day(last);

  const Campaign campaign{.kind = CampaignKind::reminder,
                          .message = usual_message(CampaignKind::reminder, practice.language),
                          .language = practice.language,
                          .standing = true};
  std::vector<Recipient> due;
  for (const Appointment& visit :
       diary.book.starting_in({diary.now + too_late_to_remind, practice.at(last + 1)}, 0, INT32_MAX)) {
    if (visit.client && !visit.reminded && diary.now - visit.changed_at >= fresh_booking &&
        due.size() < most_recipients)
      due.push_back(recipient_for(diary, campaign, *visit.client, visit.id));
  }
  if (Launch launch(diary, campaign, std::move(due)); !launch.refusal)
    start_launch(runner, std::move(launch), "standing reminders");
}

}  // namespace readback
