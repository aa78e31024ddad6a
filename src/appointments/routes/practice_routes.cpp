#include <algorithm>

#include "appointments/reports.hpp"
#include "appointments/routes/routes.hpp"
#include "appointments/samples.hpp"
#include "base/crypto.hpp"
#include "base/text.hpp"
#include "formats/calendar.hpp"

namespace readback {
namespace {

constexpr Duration feed_past = 24h * 90;
constexpr Duration feed_future = 24h * 365 * 2;

void change_identity(const Body& body, Practice& practice) {
  if (body.has("name")) practice.name = storable(body.text("name", 400), 100);
  if (body.has("address"))
    practice.address = NumberMask().apply(one_line(body.text_or_empty("address", 800), 200));
  if (body.has("language")) practice.language = body.text("language");
  if (practice.language != "en" && practice.language != "fr")
    Body::refuse("language", "is not one of its values");
  if (body.has("timezone")) practice.timezone = body.text("timezone");
  if (!zone_named(practice.timezone)) Body::refuse("timezone", "is not a time zone");
  if (body.has("country"))
    practice.country = uppercase(std::string(trimmed(body.text_or_empty("country", 20))));
  if (body.has("timezone") && practice.country.empty()) practice.country = country_of_zone(practice.timezone);
  if (!practice.country.empty() && !PhoneNumber::is_country(practice.country))
    Body::refuse("country", R"(must be a two-letter code, such as "FR")");
}

void change_times(const Body& body, Practice& practice) {
  body.read("hours", practice.hours);
  for (std::vector<Hours>& day : practice.hours) {
    std::ranges::sort(day, {}, &Hours::opens);
    const auto overlap = [](const Hours& one, const Hours& next) { return next.opens < one.closes; };
    if (std::ranges::adjacent_find(day, overlap) != day.end()) Body::refuse("hours", "must not overlap");
  }
  body.read("closed_days", practice.closed_days);
  if (practice.closed_days.size() > 500) Body::refuse("closed_days", "has too many entries");
  for (ClosedDays& days : practice.closed_days) {
    if (days.until < days.from) Body::refuse("closed_days", "must end after it starts");
    days.label = storable(days.label, 100);
  }
  body.read("calling_window", practice.calling_window);
  practice.usual_minutes = body.number_or("usual_minutes", practice.usual_minutes, 5, 480);
  practice.calls_a_week = body.number_or("calls_a_week", practice.calls_a_week, 1, 50);
  practice.follow_up_tries = body.number_or("follow_up_tries", practice.follow_up_tries, 1, 10);
  body.read("reminders", practice.reminders);
  if (practice.reminders.days_before < 1 || practice.reminders.days_before > 7)
    Body::refuse("days_before", "must be a whole number from 1 to 7");
}

Answer get_practice(const PracticeSite& practice, const ApiCall& call) {
  return json_reply(practice_report(practice.diary(call), permits(call.who->scope, Scope::operate)));
}

Answer change_practice(const PracticeSite& site, const ApiCall& call) {
  return site.change([body = Body(call)](Runner& runner) {
    Diary& diary = runner.diary;
    Practice& practice = diary.practice;
    const Practice before = practice;
    change_identity(body, practice);
    change_times(body, practice);
    body.read("guide", practice.guide);
    if (to_line(practice.guide).size() > 2'000) Body::refuse("guide", "has too many entries");
    if (body.has("own_phone")) {
      const auto number = body.phone("own_phone", practice.country);
      practice.own_phone = number ? std::optional(diary.contacts.pin(*number)) : std::nullopt;
    }
    if (practice.language != before.language) translate_samples(diary, before.language);
    save_practice(diary.database, practice);
    for (Campaign& campaign : runner.store.not_over()) {
      if (campaign.standing && !practice.reminders.enabled) runner.stop(campaign);
    }
    runner.wake_those_waiting();
    return json_reply(practice_report(diary, true));
  });
}

Answer renew_feed(const PracticeSite& site, const ApiCall& /*call*/) {
  return site.change([](Runner& runner) {
    runner.diary.practice.feed_token = SystemRandom().id();
    save_practice(runner.diary.database, runner.diary.practice);
    return json_reply(practice_report(runner.diary, true));
  });
}

Answer end_feed(const PracticeSite& site, const ApiCall& /*call*/) {
  return site.change([](Runner& runner) {
    runner.diary.practice.feed_token.clear();
    save_practice(runner.diary.database, runner.diary.practice);
    return no_content();
  });
}

Answer get_feed(const PracticeSite& site, const ApiCall& call) {
  const Diary diary = site.diary(call);
  const std::string& token = diary.practice.feed_token;
  if (token.empty() || !same_secret(token, call.parameters[0])) throw ApiError(404, "There is no such feed.");
  std::vector<CalendarEvent> events;
  for (const Appointment& visit :
       diary.book.starting_in({diary.now - feed_past, diary.now + feed_future}, 0, INT32_MAX)) {
    // The reason for a visit may be a matter of health, and stays here.
    events.push_back({.uid = feed_uid(visit.id),
                      .summary = diary.name_on(visit),
                      .from = visit.from,
                      .until = visit.until,
                      .all_day = visit.all_day,
                      .transparent = !visit.blocks});
  }
  return HttpResponse{200,
                      {{"content-type", "text/calendar; charset=utf-8"}},
                      write_calendar(diary.practice.name, events, diary.practice.zone(), diary.now)};
}

Answer post_samples(const PracticeSite& site, const ApiCall& /*call*/) {
  if (site.site.mode != Mode::sandbox) throw ApiError(409, "Sample data is for the sandbox only.");
  return site.change([](Runner& runner) {
    add_samples(runner.diary);
    return json_reply(practice_report(runner.diary, true));
  });
}

}  // namespace

void add_practice_routes(Routes& routes, const PracticeSite& practice) {
  routes.insert(routes.end(),
                {
                    {"GET", "/api/v1/practice", Scope::viewer, with(practice, get_practice)},
                    {"PATCH", "/api/v1/practice", Scope::operate, with(practice, change_practice)},
                    {"POST", "/api/v1/practice/feed", Scope::operate, with(practice, renew_feed)},
                    {"DELETE", "/api/v1/practice/feed", Scope::operate, with(practice, end_feed)},
                    {"POST", "/api/v1/practice/samples", Scope::operate, with(practice, post_samples)},
                    {"GET", "/feeds/{token}/appointments.ics", std::nullopt, with(practice, get_feed)},
                });
}

}  // namespace readback
