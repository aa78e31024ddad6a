#include "appointments/campaigns/eligibility.hpp"

#include "engine/intent.hpp"

namespace readback {
namespace {

constexpr Duration time_to_get_there = 15min;

}  // namespace

Recipient recipient_for(const Diary& diary, const Campaign& campaign, ClientId client,
                        std::optional<AppointmentId> appointment) {
  Recipient recipient{.client = client, .newest_known = diary.book.newest_of(client)};
  const auto meant =
      appointment ? diary.book.find(*appointment) : diary.book.first_of_client(client, diary.now);
  if (meant && is_about_an_appointment(campaign.kind)) {
    recipient.appointment = meant->id;
    recipient.appointment_from = meant->from;
  }
  return recipient;
}

std::optional<Appointment> appointment_of(const Diary& diary, const Campaign& campaign,
                                          const Recipient& recipient) {
  if (campaign.kind == CampaignKind::freed_slot)
    return diary.book.first_of_client(recipient.client, diary.now);
  return campaign.kind == CampaignKind::booking || !recipient.appointment
             ? std::nullopt
             : diary.book.find(*recipient.appointment);
}

std::optional<Instant> subject_of(const Campaign& campaign, const std::optional<Appointment>& appointment) {
  if (campaign.slot) return campaign.slot->from;
  return appointment ? std::optional(appointment->from) : std::nullopt;
}

std::vector<Slot> offers_for(const Diary& diary, const Campaign& campaign,
                             const std::optional<Appointment>& appointment) {
  const Duration length = appointment ? std::max<Duration>(appointment->slot().length(), 5min)
                                      : 1min * diary.practice.usual_minutes;
  std::vector<Slot> not_these;
  if (campaign.slot) not_these.push_back(*campaign.slot);
  // Whatever keeps the practice from that appointment may well last the day.
  if (appointment && campaign.kind == CampaignKind::rescheduling) {
    const cctz::civil_day day = diary.practice.day_of(appointment->from);
    not_these.push_back({diary.practice.at(day), diary.practice.at(day + 1)});
  }
  return diary.times_to_offer(length, not_these);
}

bool slot_is_gone(const Diary& diary, const Campaign& campaign) {
  return campaign.slot && !campaign.trial &&
         (campaign.slot->from < diary.now + time_to_get_there ||
          diary.practice.is_closed_on_day_of(campaign.slot->from) ||
          diary.book.obstacle_to(*campaign.slot) == Book::Obstacle::taken);
}

bool is_as_it_was(const Diary& diary, const Campaign& campaign, const Recipient& recipient) {
  const auto appointment = appointment_of(diary, campaign, recipient);
  return appointment
             ? appointment->id == recipient.appointment && appointment->from == recipient.appointment_from
             : !recipient.appointment || campaign.kind == CampaignKind::booking;
}

std::optional<Skip> why_moot(const Diary& diary, const Campaign& campaign, const Recipient& recipient) {
  const auto appointment = appointment_of(diary, campaign, recipient);
  if (is_about_an_appointment(campaign.kind)) {
    if (!appointment || appointment->cancelled || appointment->client != recipient.client ||
        appointment->from <= diary.now)
      return Skip::no_appointment;
    if (appointment->from != recipient.appointment_from) return Skip::appointment_changed;
  } else if (campaign.kind == CampaignKind::booking) {
    // They have booked some other way since.
    if (diary.book.newest_of(recipient.client) > recipient.newest_known) return Skip::appointment_changed;
  } else if (appointment && !campaign.trial) {
    if (appointment->from <= campaign.slot->from) return Skip::already_earlier;
    if (appointment->slot().length() > campaign.slot->length()) return Skip::too_long;
  }
  return std::nullopt;
}

std::optional<Skip> why_skip(const Diary& diary, const Campaign& campaign, const Recipient& recipient) {
  const Client client = diary.clients.get(recipient.client);
  if (!campaign.trial) {
    if (!client.contact) return Skip::no_phone;
    if (diary.must_not_call(client)) return Skip::do_not_call;
    if (client.no_offers && campaign.kind == CampaignKind::freed_slot) return Skip::no_offers;
    if (client.unreachable) return Skip::unreachable;
  }
  if (const auto moot = why_moot(diary, campaign, recipient)) return moot;
  if (!campaign.trial &&
      Intents(diary.database).count_week_of_calls(*client.contact, appointments_job, "", diary.now) >=
          diary.practice.calls_a_week) {
    return Skip::weekly_cap;
  }
  const bool needs_offers =
      campaign.kind == CampaignKind::rescheduling || campaign.kind == CampaignKind::booking;
  if (needs_offers && offers_for(diary, campaign, appointment_of(diary, campaign, recipient)).empty())
    return Skip::no_free_time;
  return std::nullopt;
}

}  // namespace readback
