#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "appointments/sync/remote_calendar.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

constexpr const char* dav_names =
    R"(xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav" xmlns:s="http://calendarserver.org/ns/")";
constexpr std::size_t items_a_request = 50;
// Stands before a collection's tag, for a server that has no sync tokens.
constexpr std::string_view tag_mark = "ctag ";

// Servers choose their own prefixes.
pugi::xpath_node_set all_named(const pugi::xml_node& parent, const char* name) {
  return parent.select_nodes(fmt::format(".//*[local-name()='{}']", name).c_str());
}
pugi::xml_node first_named(const pugi::xml_node& parent, const char* name) {
  return all_named(parent, name).first().node();
}
std::string text_named(const pugi::xml_node& parent, const char* name) {
  return first_named(parent, name).text().get();
}

std::string as_xml_text(const std::string& text) {
  pugi::xml_document document;
  document.append_child(pugi::node_pcdata).set_value(text.c_str());
  std::ostringstream written;
  document.print(written, "", pugi::format_raw);
  return std::move(written).str();
}

class CalDav final : public RemoteCalendar {
 public:
  CalDav(const CalendarSettings& settings, const cctz::time_zone& home, Authorised send)
      : home_(home), send_(std::move(send)), url_(discover(settings)) {}

  RemoteChanges read(const std::string& token, const Slot& period) override {
    const bool has_tag = token.starts_with(tag_mark);
    const HttpResponse reply =
        send_(xml_request("REPORT", url_, "0",
                          fmt::format("<sync-collection {}><sync-token>{}</sync-token>"
                                      "<sync-level>1</sync-level><prop><getetag/></prop>"
                                      "</sync-collection>",
                                      dav_names, has_tag ? "" : as_xml_text(token))));
    if (reply.status != 207 && !token.empty() && !has_tag && reply.status / 100 == 4 && reply.status != 401)
      return read("", period);
    const bool has_tokens =
        reply.status == 207 || reply.status == 401 || (reply.status >= 500 && reply.status != 501);
    const pugi::xml_document listing = has_tokens ? parsed(reply) : find(url_, "1", "<getetag/><s:getctag/>");
    RemoteChanges changes{.token = has_tokens ? text_named(listing, "sync-token")
                                              : std::string(tag_mark) + text_named(listing, "getctag"),
                          .whole = token.empty() || has_tag};
    if (!has_tokens && changes.token == token && token != tag_mark) return {.token = token};

    std::vector<std::string> changed;
    for (const pugi::xpath_node& response : all_named(listing, "response")) {
      const std::string href = text_named(response.node(), "href");
      if (href.ends_with('/')) continue;
      first_named(response.node(), "propstat").empty() ? changes.items.push_back({item_of(href)})
                                                       : changed.push_back(href);
    }
    for (std::size_t first = 0; first < changed.size(); first += items_a_request)
      fetch(std::span(changed).subspan(first, std::min(items_a_request, changed.size() - first)), period,
            changes);
    return changes;
  }

  std::string create(const CalendarEvent& event) override {
    const std::string item = event.uid + ".ics";
    const HttpResponse reply =
        put(item, write_calendar("", {event}, home_, SystemClock().now()), {"if-none-match", "*"});
    if (reply.status != 412) accepted(reply);
    return item;
  }

  std::optional<std::string> move(const RemotePlace& place, const CalendarEvent& event) override {
    const auto found = find_occurrence(place);
    if (!found) return std::nullopt;
    // One of a series leaves it, and becomes an event of its own.
    const bool leaves = found->event.standing == CalendarEvent::Standing::repeats;
    const std::string ics = leaves ? without_occurrence(found->ics, found->event, home_)
                                   : with_occurrence_at(found->ics, found->event, event, home_);
    if (!met_its_condition(put(place.item, ics, {"if-match", found->etag}))) return std::nullopt;
    return leaves ? create(event) : place.item;
  }

  bool remove(const RemotePlace& place) override {
    const auto found = find_occurrence(place);
    if (!found) return false;
    if (found->event.standing != CalendarEvent::Standing::alone)
      return met_its_condition(
          put(place.item, without_occurrence(found->ics, found->event, home_), {"if-match", found->etag}));
    return met_its_condition(send_({"DELETE", address_of(place.item), {{"if-match", found->etag}}}));
  }

 private:
  struct Found {
    std::string ics;
    std::string etag;
    CalendarEvent event;
  };

  static std::string item_of(const std::string& href) {
    return percent_decode(href.substr(href.rfind('/') + 1));
  }
  std::string address_of(const std::string& item) const { return url_ + percent_encode(item); }

  static HttpRequest xml_request(const char* method, const std::string& url, const char* depth,
                                 const std::string& body) {
    return {method, url, {{"content-type", "application/xml; charset=utf-8"}, {"depth", depth}}, body};
  }

  static pugi::xml_document parsed(const HttpResponse& reply) {
    pugi::xml_document document;
    if (!document.load_string(accepted(reply).body.c_str()) || first_named(document, "multistatus").empty())
      throw CalendarTrouble("The calendar's reply could not be read.");
    return document;
  }

  HttpResponse ask_for(const std::string& url, const char* depth, const char* properties) const {
    return send_(xml_request("PROPFIND", url, depth,
                             fmt::format("<propfind {}><prop>{}</prop></propfind>", dav_names, properties)));
  }
  pugi::xml_document find(const std::string& url, const char* depth, const char* properties) const {
    return parsed(ask_for(url, depth, properties));
  }

  HttpResponse put(const std::string& item, const std::string& ics,
                   const HttpHeaders::value_type& condition) const {
    return send_(
        {"PUT", address_of(item), {{"content-type", "text/calendar; charset=utf-8"}, condition}, ics});
  }

  // From the calendar's own address, the account's or only the server's.
  std::string discover(const CalendarSettings& settings) const {
    constexpr const char* about = "<resourcetype/><current-user-principal/>";
    const auto as_folder = [](const std::string& url) { return url.ends_with('/') ? url : url + "/"; };
    HttpResponse reply = ask_for(settings.url, "0", about);
    if (reply.status != 207 && reply.status != 401)
      reply = ask_for(resolved_url(settings.url, "/.well-known/caldav"), "0", about);
    const pugi::xml_document start = parsed(reply);
    if (!first_named(first_named(start, "resourcetype"), "calendar").empty()) return as_folder(settings.url);

    const std::string principal =
        resolved_url(settings.url, text_named(first_named(start, "current-user-principal"), "href"));
    const std::string home = resolved_url(
        principal,
        text_named(first_named(find(principal, "0", "<c:calendar-home-set/>"), "calendar-home-set"), "href"));
    const pugi::xml_document listing =
        find(home, "1", "<resourcetype/><displayname/><c:supported-calendar-component-set/>");
    std::vector<std::string> fitting;
    for (const pugi::xpath_node& response : all_named(listing, "response")) {
      const pugi::xml_node entry = response.node();
      const bool holds_events =
          first_named(entry, "comp").empty() || !entry.select_node(".//*[@name='VEVENT']").node().empty();
      const bool is_named = settings.calendar.empty() ||
                            search_key(text_named(entry, "displayname")) == search_key(settings.calendar);
      if (!first_named(entry, "calendar").empty() && holds_events && is_named)
        fitting.push_back(text_named(entry, "href"));
    }
    if (fitting.size() != 1)
      throw CalendarTrouble(fmt::format(
          "The account has {} calendars that fit. Name one in appointments.calendar.", fitting.size()));
    return as_folder(resolved_url(home, fitting.front()));
  }

  void fetch(std::span<const std::string> hrefs, const Slot& period, RemoteChanges& changes) const {
    std::string body =
        fmt::format("<c:calendar-multiget {}><prop><getetag/><c:calendar-data/></prop>", dav_names);
    for (const std::string& href : hrefs) body += "<href>" + as_xml_text(href) + "</href>";
    const pugi::xml_document reply =
        parsed(send_(xml_request("REPORT", url_, "1", body + "</c:calendar-multiget>")));
    for (const pugi::xpath_node& response : all_named(reply, "response")) {
      RemoteItem& item = changes.items.emplace_back(RemoteItem{item_of(text_named(response.node(), "href"))});
      if (first_named(response.node(), "propstat").empty()) continue;
      try {
        item.events = read_calendar(text_named(response.node(), "calendar-data"), item.id, home_, period.from,
                                    period.until);
      } catch (const BadInput& error) {
        item.fault = error.what();
      }
    }
  }

  std::optional<Found> find_occurrence(const RemotePlace& place) const {
    const HttpResponse reply = send_({.url = address_of(place.item)});
    if (reply.status == 404) return std::nullopt;
    const std::vector<CalendarEvent> events =
        read_calendar(accepted(reply).body, place.item, home_, place.from, place.from + 1s);
    const auto same = std::ranges::find(events, place.from, &CalendarEvent::from);
    return same == events.end() ? std::nullopt
                                : std::optional(Found{reply.body, header(reply.headers, "etag"), *same});
  }

  cctz::time_zone home_;
  Authorised send_;
  std::string url_;
};

}  // namespace

std::unique_ptr<RemoteCalendar> caldav_calendar(const CalendarSettings& settings, const cctz::time_zone& home,
                                                Authorised send) {
  return std::make_unique<CalDav>(settings, home, std::move(send));
}

}  // namespace readback
