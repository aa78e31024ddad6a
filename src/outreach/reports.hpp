#pragma once

#include "base/mode.hpp"
#include "outreach/help_requests.hpp"

// Events and households as the API and the commands show them.
namespace readback::outreach {

// The counts of a report in their order, each with the count that is its denominator.
inline constexpr std::array<std::pair<const char*, const char*>, 12> funnel{{
    {"in_scope", "listed"},
    {"attempted", "in_scope"},
    {"live_reached", "attempted"},
    {"confirmed", "in_scope"},
    {"confirmed_by_operator", "in_scope"},
    {"informed_at_door", "in_scope"},
    {"voicemail_only", "attempted"},
    {"wrong_number", "in_scope"},
    {"refused", "in_scope"},
    {"language_callback", "in_scope"},
    {"visits_pending", "in_scope"},
    {"calls_placed", "attempted"},
}};

// One moment of one event.
struct EventView {
  OutreachStore store;
  const OutreachSettings& settings;
  StoredEvent event;
  Instant now;
  Mode mode = Mode::sandbox;
};

Json outreach_report(const EventView& view, bool with_forecast);
// Of its households in scope, those who are not known to have heard.
std::int64_t count_unreached(const Json& report);
Json notice_report(const EventView& view, const HouseholdNotice& notice);
Json household_in_full(const EventView& view, HouseholdId household);
Json help_report(const EventView& view, const HelpRequest& request);

// Visits the first stage's notices in `states`, or all of them, in bounded memory.
void for_each_notice(const EventView& view, std::span<const State> states,
                     const std::function<void(const Json&)>& visit);

// Links an inbox item to its event, and names its household as the roster does.
void describe_outreach_item(Database& database, const std::string& case_id, Json& item);

}  // namespace readback::outreach
