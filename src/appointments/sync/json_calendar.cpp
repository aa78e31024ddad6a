#include "appointments/sync/json_calendar.hpp"

#include "base/error.hpp"

namespace readback {

HttpResponse JsonCalendar::send(const char* method, const std::string& url, const Json& body,
                                const std::string& etag) const {
  HttpRequest request{
      method, url, {{"content-type", "application/json"}}, body.is_null() ? "" : to_line(body)};
  if (!etag.empty()) request.headers["if-match"] = etag;
  return send_(std::move(request));
}

RemoteChanges JsonCalendar::read(const std::string& token, const Slot& period) {
  constexpr int most_pages = 2'000;
  RemoteChanges changes{.whole = token.empty()};
  const std::string first = first_page(token, period);
  std::string url = first;
  for (int pages = 0; pages < most_pages; ++pages) {
    const HttpResponse reply = send("GET", url);
    const Json body = parse_json_or_null(reply.body);
    if (!token.empty() &&
        (reply.status == 410 || text_member(member(body, "error"), "code") == "syncStateNotFound"))
      return read("", period);
    accepted(reply);
    const Page page = read_page(first, body);
    for (const Json& listed : page.items) {
      RemoteItem& item = changes.items.emplace_back(RemoteItem{text_member(listed, "id")});
      try {
        if (auto event = event_in(listed)) item.events.push_back(*std::move(event));
      } catch (const BadInput& error) {
        item.fault = error.what();
      }
    }
    changes.token = page.token;
    url = page.next_url;
    // Without its token, a list may be only a part, and the rest would look deleted.
    if (url.empty() && !changes.token.empty()) return changes;
    if (url.empty()) break;
  }
  throw CalendarTrouble("The calendar's reply could not be read.");
}

std::optional<std::string> JsonCalendar::etag_at(const RemotePlace& place) const {
  const HttpResponse reply = send("GET", address_of(place.item));
  if (reply.status == 404 || reply.status == 410) return std::nullopt;
  const Json item = parse_json_or_null(accepted(reply).body);
  const auto event = event_in(item);
  return event && event->from == place.from
             ? std::optional(text_member(item, "etag") + text_member(item, "@odata.etag"))
             : std::nullopt;
}

std::optional<std::string> JsonCalendar::move(const RemotePlace& place, const CalendarEvent& event) {
  const auto etag = etag_at(place);
  if (!etag || !met_its_condition(send("PATCH", address_of(place.item), times_of(event), *etag)))
    return std::nullopt;
  return place.item;
}

bool JsonCalendar::remove(const RemotePlace& place) {
  const auto etag = etag_at(place);
  return etag && met_its_condition(send("DELETE", address_of(place.item), {}, *etag));
}

}  // namespace readback
