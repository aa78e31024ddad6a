#include "app/guest_list.hpp"

#include "appointments/campaigns/campaign_job.hpp"
#include "outreach/outreach.hpp"

namespace readback {

std::optional<ScriptedPerson> GuestList::with_number(const std::string& number) {
  const auto parsed = PhoneNumber::parse(number);
  const auto contact = parsed ? Contacts(database_).find(*parsed) : std::nullopt;
  const auto latest = contact ? first_of(Intents(database_).latest_to(*contact, Instant(), 1)) : std::nullopt;
  return latest ? with_id(latest->person) : std::nullopt;
}

std::optional<ScriptedPerson> GuestList::with_id(const std::string& id) {
  if (id.find(':') == std::string::npos) return std::nullopt;
  if (const auto person = outreach::outreach_person(database_, outreach_, id))
    return guest(*person, Ask::receipt, scripts_);
  const auto client = campaign_person(Diary(database_, settings_, Instant()), id);
  return client ? std::optional(guest(*client, Ask::booking, scripts_)) : std::nullopt;
}

}  // namespace readback
