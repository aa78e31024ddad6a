#include "appointments/sync/json_calendar.hpp"
#include "base/error.hpp"
#include "net/form.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

class GraphCalendar final : public JsonCalendar {
 public:
  GraphCalendar(const CalendarSettings& settings, const cctz::time_zone& home, Authorised send)
      : JsonCalendar(home, std::move(send)),
        url_(settings.url +
             (settings.calendar.empty() ? "/me" : "/users/" + percent_encode(settings.calendar))) {}

  std::string create(const CalendarEvent& event) override {
    Json body = times_of(event);
    body.update({{"transactionId", event.uid},
                 {"subject", event.summary},
                 {"showAs", event.transparent ? "free" : "busy"}});
    std::string id =
        text_member(parse_json_or_null(accepted(send("POST", url_ + "/events", body)).body), "id");
    if (id.empty()) throw CalendarTrouble("The calendar's reply could not be read.");
    return id;
  }

 private:
  std::string first_page(const std::string& token, const Slot& period) const override {
    return !token.empty() ? token
                          : url_ + "/calendarView/delta?" +
                                write_form({{"startDateTime", format_time(period.from)},
                                            {"endDateTime", format_time(period.until)}});
  }

  Page read_page(const std::string& /*first_url*/, const Json& body) const override {
    Page page{member(body, "value"), text_member(body, "@odata.nextLink"),
              text_member(body, "@odata.deltaLink")};
    // An occurrence comes with little but its times, after the series that it belongs to.
    for (Json& item : page.items) {
      if (text_member(item, "type") == "seriesMaster") series_[text_member(item, "id")] = item;
      const auto series = series_.find(text_member(item, "seriesMasterId"));
      if (series == series_.end() || item.contains("subject")) continue;
      for (const char* field : {"subject", "showAs", "isAllDay"}) item[field] = member(series->second, field);
    }
    return page;
  }

  std::string address_of(const std::string& item) const override {
    return url_ + "/events/" + percent_encode(item);
  }

  Instant time_in(const Json& time, bool all_day) const {
    const auto local = parse_civil(text_member(time, "dateTime"));
    const auto zone = all_day ? home() : zone_named(text_member(time, "timeZone"));
    if (!local || !zone) throw BadInput("An event has no time that can be read.");
    return from_local(*local, *zone);
  }

  std::optional<CalendarEvent> event_in(const Json& item) const override {
    if (item.contains("@removed") || member(item, "isCancelled") == true ||
        text_member(item, "type") == "seriesMaster")
      return std::nullopt;
    const bool all_day = member(item, "isAllDay") == true;
    return CalendarEvent{.summary = text_member(item, "subject"),
                         .from = time_in(member(item, "start"), all_day),
                         .until = time_in(member(item, "end"), all_day),
                         .all_day = all_day,
                         .transparent = text_member(item, "showAs") == "free",
                         .description = text_member(item, "bodyPreview")};
  }

  Json times_of(const CalendarEvent& event) const override {
    const cctz::time_zone zone = event.all_day ? home() : cctz::utc_time_zone();
    const auto time = [&](Instant at) {
      return Json{{"dateTime", format_time(at, zone).substr(0, 19)}, {"timeZone", zone.name()}};
    };
    return {{"start", time(event.from)}, {"end", time(event.until)}, {"isAllDay", event.all_day}};
  }

  std::string url_;
  mutable std::map<std::string, Json> series_;
};

}  // namespace

std::unique_ptr<RemoteCalendar> graph_calendar(const CalendarSettings& settings, const cctz::time_zone& home,
                                               Authorised send) {
  return std::make_unique<GraphCalendar>(settings, home, std::move(send));
}

}  // namespace readback
