#include "appointments/campaigns/settling.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "appointments/campaigns/eligibility.hpp"

namespace readback {
namespace {

// The slot on offer that starts at `agreed`.
std::optional<Slot> offered_slot(const Practice& practice, const Campaign& campaign,
                                 const Recipient& recipient, cctz::civil_minute agreed) {
  std::vector<Slot> offered = recipient.offers;
  if (campaign.slot) offered.insert(offered.begin(), *campaign.slot);
  const auto found =
      std::ranges::find(offered, agreed, [&](const Slot& slot) { return practice.on_the_wall(slot.from); });
  return found == offered.end() ? std::nullopt : std::optional(*found);
}

class Settlement {
 public:
  Settlement(Diary& diary, const Campaign& campaign, Recipient& recipient)
      : diary_(diary),
        campaign_(campaign),
        recipient_(recipient),
        appointment_(appointment_of(diary, campaign, recipient)) {}

  // Nothing when it is written.
  std::optional<Review> write(const CallOutcome& outcome) {
    if (!is_as_it_was(diary_, campaign_, recipient_) || why_moot(diary_, campaign_, recipient_) ||
        diary_.clients.get(recipient_.client).is_erased())
      return Review::appointment_changed;
    if (outcome.progress == Progress::accepted || outcome.progress == Progress::moved ||
        outcome.progress == Progress::booked)
      return take(*outcome.agreed);
    if (outcome.progress == Progress::cancelled) vacated = appointment_->slot();
    appointment_->cancelled = outcome.progress == Progress::cancelled;
    appointment_->confirmed = appointment_->reminded = !appointment_->cancelled;
    diary_.book.save(*appointment_);
    return std::nullopt;
  }

  std::optional<Slot> vacated;

 private:
  std::optional<Review> take(cctz::civil_minute agreed) {
    const auto slot = offered_slot(diary_.practice, campaign_, recipient_, agreed);
    if (!slot) return Review::not_offered;
    Appointment booked = appointment_.value_or(Appointment{.client = recipient_.client});
    booked.move_to({slot->from, appointment_ ? slot->from + appointment_->slot().length() : slot->until});
    booked.confirmed = true;
    booked.blocks = true;
    const bool is_shut = diary_.practice.is_closed_on_day_of(slot->from);
    if (slot->from <= diary_.now || is_shut || !diary_.book.book(booked, recipient_.case_id))
      return Review::not_free;
    if (appointment_) vacated = appointment_->slot();
    recipient_.appointment = booked.id;
    if (campaign_.kind == CampaignKind::freed_slot || campaign_.kind == CampaignKind::booking) {
      Client client = diary_.clients.get(recipient_.client);
      client.waiting_place.reset();
      diary_.clients.save(client);
    }
    return std::nullopt;
  }

  Diary& diary_;
  const Campaign& campaign_;
  Recipient& recipient_;
  std::optional<Appointment> appointment_;
};

}  // namespace

std::optional<Slot> settle(Runner& runner, const Campaign& campaign, Recipient& recipient,
                           const CallOutcome& outcome) {
  recipient.status = outcome.progress;
  recipient.review = outcome.review;
  if (outcome.agreed) recipient.agreed = from_local(*outcome.agreed, runner.diary.practice.zone());
  if (campaign.trial) return std::nullopt;

  Settlement settlement(runner.diary, campaign, recipient);
  const bool changes_book = outcome.progress == Progress::cancelled || (outcome.agreed && !outcome.review);
  if (const auto review = changes_book ? settlement.write(outcome) : outcome.review)
    send_to_review(runner, campaign, recipient, *review);
  return settlement.vacated;
}

void send_to_review(Runner& runner, const Campaign& campaign, Recipient& recipient, Review why) {
  recipient.status = Progress::review;
  recipient.review = why;
  recipient.awaits_review = true;
  runner.tell(campaign, {"review", fmt::format("Read what {} said, and decide: the book was left as it is.",
                                               person_id_of(recipient.client))});
}

void offer_in_turn(Runner& runner, const Campaign& campaign, const Recipient& taker, const Slot& vacated) {
  Campaign next{.family = campaign.family,
                .kind = campaign.kind,
                .message = campaign.message,
                .language = campaign.language,
                .slot = vacated,
                .after = campaign.id,
                .started_by = campaign.started_by};
  std::vector<Recipient> recipients;
  for (const Recipient& earlier : runner.store.recipients_of(campaign.id)) {
    const bool is_served = earlier.status == Progress::moved || earlier.status == Progress::booked;
    const bool is_undecided = earlier.status == Progress::review || earlier.status == Progress::unknown ||
                              earlier.status == Progress::call_later;
    if (earlier.client != taker.client && !is_served && !is_undecided && earlier.skip != Skip::by_operator)
      recipients.push_back({.client = earlier.client});
  }
  runner.start(next, std::move(recipients));
}

}  // namespace readback
