#include "appointments/sync/settings.hpp"

#include "net/url.hpp"

namespace readback {

std::optional<CalendarSettings> read_calendar_settings(const Setting& table) {
  if (!table.given()) return std::nullopt;
  if (!table["kind"].given()) table["kind"].refuse("is missing");
  CalendarSettings settings{.kind = table["kind"].choice_or(CalendarKind::caldav),
                            .calendar = table["calendar"].text_or("")};
  if (settings.kind == CalendarKind::caldav) {
    settings.url = read_url(table["url"]);
    settings.user = table["user"].text();
    return settings;
  }
  const auto address = [&](const char* key, const std::string& usual) {
    return table[key].given() ? checked_base_url(read_url(table[key]), key) : usual;
  };
  const bool is_google = settings.kind == CalendarKind::google;
  const std::string login = "https://login.microsoftonline.com/" +
                            percent_encode(table["tenant"].text_or("common")) + "/oauth2/v2.0";
  settings.client_id = table["client_id"].text();
  settings.url = address(
      "url", is_google ? "https://www.googleapis.com/calendar/v3" : "https://graph.microsoft.com/v1.0");
  settings.consent_url = address(
      "consent_url", is_google ? "https://accounts.google.com/o/oauth2/v2/auth" : login + "/authorize");
  settings.token_url =
      address("token_url", is_google ? "https://oauth2.googleapis.com/token" : login + "/token");
  return settings;
}

}  // namespace readback
