#include "oncall/calendar_import.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/calendar.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

// Those who fit the event best: by email, else by name, else by id.
std::vector<std::string> people_in(const CalendarEvent& event, const People& people) {
  const std::string title = plain_words(event.summary);
  const std::array<std::function<bool(const Person&)>, 3> tests{
      [&](const Person& person) { return std::ranges::count(event.attendees, person.email) > 0; },
      [&](const Person& person) { return title.find(plain_words(person.name)) != std::string::npos; },
      [&](const Person& person) { return title.find(plain_words(person.id)) != std::string::npos; }};
  std::vector<std::string> found;
  for (const auto& fits : tests) {
    for (const auto& [id, person] : people.by_id()) {
      if (fits(person)) found.push_back(id);
    }
    if (!found.empty()) break;
  }
  return found;
}

std::string feed_url(const Schedule& schedule, Mode mode) {
  const std::string& variable = schedule.calendar_url_variable;
  std::string url = environment(variable.c_str()).value_or("");
  if (url.empty()) throw BadInput(variable + ": is not set");
  if (url.starts_with("webcal://")) url.replace(0, 6, "https");
  checked_base_url(url, variable);
  if (!may_reach(url, mode)) throw BadInput(variable + ": the sandbox reaches nothing beyond this machine");
  return url;
}

}  // namespace

ImportedShifts shifts_from_calendar(std::string_view ics, const std::string& source, const Schedule& schedule,
                                    const People& people, Instant now) {
  ImportedShifts imported;
  std::vector<CalendarEvent> events;
  try {
    events = read_calendar(ics, source, schedule.zone, now - 24h * 31, now + 24h * 366);
  } catch (const BadInput& error) {
    return {.failure = people.mask().apply(error.what())};
  }
  for (const CalendarEvent& event : events) {
    const std::vector<std::string> found = people_in(event, people);
    if (found.size() == 1) {
      imported.shifts.push_back({found.front(), event.from, event.until, ShiftSource::calendar});
      continue;
    }
    std::string warning = fmt::format(R"({}: "{}" names {} in the configuration, and was left out.)", source,
                                      people.mask().apply(one_line(event.summary, 100)),
                                      found.empty() ? "nobody" : "more than one person");
    if (event.until > now && imported.warnings.size() < 20 &&
        std::ranges::count(imported.warnings, warning) == 0) {
      imported.warnings.push_back(std::move(warning));
    }
  }
  return imported;
}

void fetch_calendar(Transport& transport, Mode mode, const Schedule& schedule, const People& people,
                    Instant now, const std::function<void(ImportedShifts)>& done) {
  std::string ics;
  try {
    if (schedule.calendar_file.empty()) {
      transport.send(
          {.url = feed_url(schedule, mode)}, 30s, [schedule, &people, now, done](const HttpResult& result) {
            const std::string source = "The feed of " + schedule.id;
            done(result.succeeded()
                     ? shifts_from_calendar(result.response->body, source, schedule, people, now)
                     : ImportedShifts{
                           .failure = fmt::format("{} could not be fetched: {}", source, result.trouble())});
          });
      return;
    }
    ics = read_file(schedule.calendar_file, limits::calendar_bytes);
  } catch (const BadInput& error) {
    done({.failure = error.what()});
    return;
  }
  done(shifts_from_calendar(ics, schedule.calendar_file, schedule, people, now));
}

}  // namespace readback
