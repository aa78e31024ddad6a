#pragma once

#include <array>
#include <optional>
#include <string>

#include "base/settings.hpp"

namespace readback {

enum class CalendarKind { caldav, google, microsoft };
constexpr auto names_of(CalendarKind /*tag*/) { return std::array{"caldav", "google", "microsoft"}; }

// The calendar that the book is kept in step with.
struct CalendarSettings {
  // Changes when it is another calendar.
  std::string identity() const {
    return std::string(name_of(kind)) + " " + url + " " + user + " " + calendar;
  }

  CalendarKind kind = CalendarKind::caldav;
  std::string url;
  std::string calendar;  // Empty for the account's own.
  std::string user;      // For CalDAV.
  // For the others.
  std::string client_id;
  std::string consent_url;
  std::string token_url;
};

// The CalDAV password, or the OAuth client's secret.
inline constexpr const char* calendar_secret_variable = "READBACK_CALENDAR_SECRET";

// From the [appointments.calendar] table. Nothing when it is absent.
std::optional<CalendarSettings> read_calendar_settings(const Setting& table);

}  // namespace readback
