#include "support/fake_calendars.hpp"

#include <fmt/format.h>

#include "api/messages.hpp"
#include "base/crypto.hpp"
#include "base/text.hpp"
#include "net/url.hpp"

namespace readback {

std::string FakeCalendarService::table() const {
  return fmt::format(
      "\n[appointments.calendar]\nkind = '{0}'\nclient_id = 'app'\nurl = '{1}'\ntoken_url = "
      "'{1}/token'\nconsent_url = '{1}/consent'\n",
      is_google_ ? "google" : "microsoft", server_.url());
}

void FakeCalendarService::put(const std::string& id, const std::string& title, const std::string& start) {
  const std::scoped_lock lock(mutex_);
  const Instant from = *parse_time(start + ":00Z");
  events_[id] = {title, from, from + 30min, ++version_};
}

void FakeCalendarService::erase(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  events_.at(id) = {.version = ++version_, .deleted = true};
}

std::map<std::string, std::string> FakeCalendarService::events() {
  const std::scoped_lock lock(mutex_);
  std::map<std::string, std::string> all;
  for (const auto& [id, event] : events_) {
    if (!event.deleted) all[id] = event.title + " " + format_time(event.from).substr(0, 16);
  }
  return all;
}

std::optional<HttpResponse> FakeCalendarService::answer(const HttpRequest& request) {
  const std::scoped_lock lock(mutex_);
  const std::string path(path_of(request.url));
  if (path == "/token") return grant(read_form(request.body));
  if (header(request.headers, "authorization") != fmt::format("Bearer access-{}", grants_))
    return HttpResponse{401};
  const std::string events = is_google_ ? "/calendars/primary/events" : "/me/events";
  if (request.method == "GET" && path == (is_google_ ? events : "/me/calendarView/delta"))
    return list(request.url);
  if (is_google_ && request.method != "GET") {
    EXPECT_EQ(query_value(request.url, "sendUpdates"), "none");
  }
  if (request.method == "POST" && path == events) {
    const Json body = Json::parse(request.body);
    const std::string id =
        is_google_ ? text_member(body, "id") : "AAMk/" + text_member(body, "transactionId");
    EXPECT_TRUE(!is_google_ || id.find_first_not_of("0123456789abcdefghijklmnopqrstuv") == std::string::npos)
        << id;
    if (events_.contains(id)) return is_google_ ? HttpResponse{409} : json_reply(shown(id), 201);
    write(events_[id], body);
    return loses_next_create_reply.exchange(false)
               ? std::nullopt
               : std::optional(json_reply(shown(id), is_google_ ? 200 : 201));
  }
  const std::string id = percent_decode(path.substr(std::min(events.size() + 1, path.size())));
  if (!events_.contains(id) || (events_[id].deleted && !is_google_)) return HttpResponse{404};
  if (request.method == "GET") return json_reply(shown(id));
  if (header(request.headers, "if-match") != std::to_string(events_[id].version)) return HttpResponse{412};
  request.method == "DELETE" ? void(events_[id] = {.version = ++version_, .deleted = true})
                             : write(events_[id], Json::parse(request.body));
  return request.method == "DELETE" ? no_content() : json_reply(shown(id));
}

HttpResponse FakeCalendarService::grant(const Form& form) {
  std::string proof = to_base64(*from_hex(sha256_hex(form_value(form, "code_verifier"))));
  proof = replaced(replaced(proof.substr(0, 43), "+", "-"), "/", "_");
  const bool is_good = form_value(form, "grant_type") == "authorization_code"
                           ? form_value(form, "code") == "the-code" && proof == challenge
                           : form_value(form, "refresh_token") == fmt::format("refresh-{}", grants_);
  if (!is_good || revoked) return json_reply({{"error", "invalid_grant"}}, 400);
  ++grants_;
  return json_reply({{"access_token", fmt::format("access-{}", grants_)},
                     {"refresh_token", fmt::format("refresh-{}", grants_)}});
}

HttpResponse FakeCalendarService::list(const std::string& target) {
  const std::string token = query_value(target, "syncToken");
  if (!token.empty() && forgets_tokens) return {410};
  if (is_google_ && !token.empty() && !query_value(target, "timeMin").empty()) return {400};
  const int since = std::atoi(token.c_str());
  const std::size_t skip = std::atoi(query_value(target, "pageToken").c_str());
  std::vector<Json> changed;
  for (const auto& [id, event] : events_) {
    if (event.version > since && (!event.deleted || !token.empty())) changed.push_back(shown(id));
  }
  const std::size_t end = std::min(skip + 2, changed.size());
  Json body{{is_google_ ? "items" : "value", std::vector(changed.data() + skip, changed.data() + end)}};
  const std::string link = server_.url() + "/me/calendarView/delta?syncToken=";
  if (end < changed.size()) {
    body[is_google_ ? "nextPageToken" : "@odata.nextLink"] =
        (is_google_ ? "" : link + token + "&pageToken=") + std::to_string(end);
  } else {
    body[is_google_ ? "nextSyncToken" : "@odata.deltaLink"] =
        (is_google_ ? "" : link) + std::to_string(version_);
  }
  return json_reply(body);
}

void FakeCalendarService::write(Event& event, const Json& body) {
  event.title = body.value(is_google_ ? "summary" : "subject", event.title);
  event.from = parse_time(body["start"]["dateTime"]).value();
  event.until = parse_time(body["end"]["dateTime"]).value();
  event.version = ++version_;
}

Json FakeCalendarService::shown(const std::string& id) const {
  const Event& event = events_.at(id);
  if (event.deleted)
    return is_google_ ? Json{{"id", id}, {"status", "cancelled"}}
                      : Json{{"id", id}, {"@removed", {{"reason", "deleted"}}}};
  const auto time = [&](Instant at) {
    return is_google_ ? Json{{"dateTime", format_time(at, *zone_named("Europe/Paris"))}}
                      : Json{{"dateTime", format_time(at).substr(0, 19) + ".0000000"}, {"timeZone", "UTC"}};
  };
  return {{"id", id},
          {is_google_ ? "etag" : "@odata.etag", std::to_string(event.version)},
          {is_google_ ? "summary" : "subject", event.title},
          {"start", time(event.from)},
          {"end", time(event.until)}};
}

}  // namespace readback
