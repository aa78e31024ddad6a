#pragma once

#include "appointments/book/diary.hpp"
#include "appointments/campaigns/campaign.hpp"

namespace readback {

// Whether a call still makes sense, by the book as it is now. Asked in the preview, when a recipient's turn
// comes, just before each dial and at every turn of a conversation.

// A new recipient. Without `appointment`, their next one is meant.
Recipient recipient_for(const Diary& diary, const Campaign& campaign, ClientId client,
                        std::optional<AppointmentId> appointment);

// The appointment that the call is about, or that taking a slot would move.
std::optional<Appointment> appointment_of(const Diary& diary, const Campaign& campaign,
                                          const Recipient& recipient);

// The start of what the call is about.
std::optional<Instant> subject_of(const Campaign& campaign, const std::optional<Appointment>& appointment);

// The other times to offer them.
std::vector<Slot> offers_for(const Diary& diary, const Campaign& campaign,
                             const std::optional<Appointment>& appointment);

// Whether a freed slot is taken, or too near to be offered.
bool slot_is_gone(const Diary& diary, const Campaign& campaign);

// Why the book makes the call pointless.
std::optional<Skip> why_moot(const Diary& diary, const Campaign& campaign, const Recipient& recipient);

// That, or why the client must not be rung. The engine's guards have the last word on the number.
std::optional<Skip> why_skip(const Diary& diary, const Campaign& campaign, const Recipient& recipient);

// Whether their appointment, or their lack of one, is the same as when they were rung.
bool is_as_it_was(const Diary& diary, const Campaign& campaign, const Recipient& recipient);

}  // namespace readback
