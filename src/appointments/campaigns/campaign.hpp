#pragma once

#include <array>
#include <optional>
#include <string>

#include "appointments/book/book.hpp"

namespace readback {

enum class CampaignKind { freed_slot, reminder, confirmation, rescheduling, booking };
constexpr auto names_of(CampaignKind /*tag*/) {
  return std::array{"freed_slot", "reminder", "confirmation", "rescheduling", "booking"};
}

// The kinds whose call is about an appointment that the client has.
constexpr bool is_about_an_appointment(CampaignKind kind) {
  return kind != CampaignKind::freed_slot && kind != CampaignKind::booking;
}

enum class CampaignStatus { queued, running, paused, finished, stopped };
constexpr auto names_of(CampaignStatus /*tag*/) {
  return std::array{"queued", "running", "paused", "finished", "stopped"};
}

enum class Pause { by_operator, our_failure, unknown_result, review };
constexpr auto names_of(Pause /*tag*/) {
  return std::array{"by_operator", "our_failure", "unknown_result", "review"};
}

struct Campaign {
  bool is_over() const { return status == CampaignStatus::finished || status == CampaignStatus::stopped; }

  std::int64_t id = 0;
  CampaignStatus status = CampaignStatus::queued;
  std::optional<std::string> approval;
  std::int64_t family = 0;  // The campaign that a person started. Only one of a family runs at a time.

  CampaignKind kind = CampaignKind::reminder;
  std::string message;
  std::string language;  // Of the message.
  std::optional<Slot> slot;
  bool trial = false;
  bool standing = false;
  bool offer_vacated = true;
  std::optional<std::int64_t> after;
  std::optional<std::int64_t> follow_up;
  std::string started_by;
  Instant started_at;
  std::optional<Pause> pause;
  std::optional<std::string> trouble;
  std::optional<bool> filled;  // As it was at the end.
  std::int64_t current = 0;    // The recipient whose turn it is.
};

// docs/appointments.md says what each leads to.
enum class Progress {
  to_call,
  calling,
  // It is settled.
  accepted,
  confirmed,
  moved,
  booked,
  kept,
  declined,
  cancelled,
  // It leaves a follow-up.
  wants_another_time,
  call_later,
  unclear,
  no_answer,
  voicemail,
  wrong_person,
  review,
  unknown,
  skipped,
  spared,
  not_called,
};
constexpr auto names_of(Progress /*tag*/) {
  return std::array{"to_call",    "calling", "accepted",  "confirmed", "moved",
                    "booked",     "kept",    "declined",  "cancelled", "wants_another_time",
                    "call_later", "unclear", "no_answer", "voicemail", "wrong_person",
                    "review",     "unknown", "skipped",   "spared",    "not_called"};
}
constexpr bool is_inconclusive(Progress progress) {
  return progress >= Progress::wants_another_time && progress <= Progress::wrong_person;
}

enum class Skip {
  no_phone,
  do_not_call,
  no_offers,
  unreachable,
  already_earlier,
  too_long,
  no_appointment,
  appointment_changed,
  weekly_cap,
  in_another_campaign,
  no_free_time,
  by_operator
};
constexpr auto names_of(Skip /*tag*/) {
  return std::array{
      "no_phone",     "do_not_call",    "no_offers",           "unreachable", "already_earlier",
      "too_long",     "no_appointment", "appointment_changed", "weekly_cap",  "in_another_campaign",
      "no_free_time", "by_operator"};
}

enum class Review { readers_differ, not_offered, not_free, appointment_changed, contradicted };
constexpr auto names_of(Review /*tag*/) {
  return std::array{"readers_differ", "not_offered", "not_free", "appointment_changed", "contradicted"};
}

struct Recipient {
  std::int64_t id = 0;
  std::int64_t campaign = 0;
  ClientId client = 0;
  Progress status = Progress::to_call;
  bool awaits_review = false;

  std::optional<AppointmentId> appointment;
  Instant appointment_from;  // As it was when the campaign began, or for a freed slot when they were rung.
  AppointmentId newest_known = 0;  // Of their appointments, when the campaign began.
  std::string case_id;
  std::vector<Slot> offers;
  bool given_up = false;  // The campaign went on without the result of their call.
  std::optional<Skip> skip;
  std::optional<Review> review;
  std::optional<Instant> agreed;
};

enum class FollowUpStatus { open, running, done, unreachable, dismissed };
constexpr auto names_of(FollowUpStatus /*tag*/) {
  return std::array{"open", "running", "done", "unreachable", "dismissed"};
}

struct FollowUp {
  std::int64_t id = 0;
  std::int64_t recipient = 0;  // Of its latest try.
  FollowUpStatus status = FollowUpStatus::open;
  Instant due_at;
  int tries = 0;
};

}  // namespace readback
