#include "appointments/sync/json_calendar.hpp"
#include "base/error.hpp"
#include "net/form.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

class GoogleCalendar final : public JsonCalendar {
 public:
  GoogleCalendar(const CalendarSettings& settings, const cctz::time_zone& home, Authorised send)
      : JsonCalendar(home, std::move(send)),
        url_(settings.url + "/calendars/" +
             percent_encode(settings.calendar.empty() ? "primary" : settings.calendar) + "/events") {}

  std::string create(const CalendarEvent& event) override {
    Json body = times_of(event);
    body.update({{"id", event.uid},
                 {"summary", event.summary},
                 {"transparency", event.transparent ? "transparent" : "opaque"}});
    const HttpResponse reply = send("POST", url_ + no_mail, body);
    if (reply.status != 409) accepted(reply);
    return event.uid;
  }

 private:
  static constexpr const char* no_mail = "?sendUpdates=none";

  std::string first_page(const std::string& token, const Slot& period) const override {
    const Form since =
        token.empty() ? Form{{"timeMin", format_time(period.from)}, {"timeMax", format_time(period.until)}}
                      : Form{{"syncToken", token}};
    return url_ + "?singleEvents=true&" + write_form(since);
  }

  Page read_page(const std::string& first_url, const Json& body) const override {
    const std::string next = text_member(body, "nextPageToken");
    return {member(body, "items"), next.empty() ? "" : first_url + "&pageToken=" + percent_encode(next),
            text_member(body, "nextSyncToken")};
  }

  std::string address_of(const std::string& item) const override {
    return url_ + "/" + percent_encode(item) + no_mail;
  }

  Instant time_in(const Json& time) const {
    const auto day = parse_day(text_member(time, "date"));
    const auto instant = day ? from_local(*day, home()) : parse_zoned_time(text_member(time, "dateTime"));
    if (!instant) throw BadInput("An event has no time that can be read.");
    return *instant;
  }

  std::optional<CalendarEvent> event_in(const Json& item) const override {
    if (text_member(item, "status") == "cancelled") return std::nullopt;
    return CalendarEvent{.summary = text_member(item, "summary"),
                         .from = time_in(member(item, "start")),
                         .until = time_in(member(item, "end")),
                         .all_day = member(item, "start").contains("date"),
                         .transparent = text_member(item, "transparency") == "transparent",
                         .description = text_member(item, "description")};
  }

  Json times_of(const CalendarEvent& event) const override {
    const auto time = [&](Instant at) {
      return event.all_day ? Json{{"date", cctz::civil_day(to_local(at, home()))}}
                           : Json{{"dateTime", format_time(at, home())}, {"timeZone", home().name()}};
    };
    return {{"start", time(event.from)}, {"end", time(event.until)}};
  }

  std::string url_;
};

}  // namespace

std::unique_ptr<RemoteCalendar> google_calendar(const CalendarSettings& settings, const cctz::time_zone& home,
                                                Authorised send) {
  return std::make_unique<GoogleCalendar>(settings, home, std::move(send));
}

}  // namespace readback
