#pragma once

#include "appointments/book/diary.hpp"
#include "appointments/campaigns/campaign.hpp"

namespace readback {

// As the API and the commands show them. docs/openapi.json gives each shape.

Json practice_report(const Diary& diary, bool shows_feed);
Json slot_report(const Diary& diary, const Slot& slot);
Json appointment_report(const Diary& diary, const Appointment& appointment);
// Null for none.
Json appointment_report(const Diary& diary, std::optional<AppointmentId> id);
Json phone_report(const Diary& diary, std::optional<ContactId> contact);
Json client_report(const Diary& diary, const Client& client);
// With their `most` latest appointments, and calls.
Json client_in_full(const Diary& diary, const Client& client, int most);
Json planner_report(const Diary& diary, cctz::civil_day from, int days);

Json campaign_report(const Diary& diary, const Campaign& campaign);
Json recipient_report(const Diary& diary, const Recipient& recipient);
Json follow_up_report(const Diary& diary, const FollowUp& follow_up);

// Gives an inbox item that is about a campaign its number, and its clients their names.
void describe_campaign_item(Database& database, const std::string& case_id, Json& item);

}  // namespace readback
