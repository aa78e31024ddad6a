#include "appointments/book/practice.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

// A practice that is closed for longer has no next day worth waiting for.
constexpr int longest_closure_days = 370;

Duration time_of_day(const std::string& text) {
  static const RE2 clock(R"((\d\d?):([0-5]\d))");
  int hours = 0;
  int minutes = 0;
  if (!RE2::FullMatch(text, clock, &hours, &minutes) || 1h * hours + 1min * minutes > 24h)
    throw BadInput("must have times such as 09:30");
  return 1h * hours + 1min * minutes;
}

}  // namespace

void to_json(Json& json, const Hours& hours) {
  const auto text = [](Duration time) { return fmt::format("{:02}:{:02}", time / 1h, time % 1h / 1min); };
  json = {{"opens", text(hours.opens)}, {"closes", text(hours.closes)}};
}

void from_json(const Json& json, Hours& hours) {
  hours = {time_of_day(text_member(json, "opens")), time_of_day(text_member(json, "closes"))};
  if (hours.closes <= hours.opens) throw BadInput("must end after it starts");
}

Instant Practice::at(cctz::civil_day day, Duration time) const {
  return from_local(cctz::civil_second(day) + whole_seconds(time), zone());
}

std::string Practice::locale() const {
  return language + "-" + (!country.empty() ? country : language == "fr" ? "FR" : "US");
}

const ClosedDays* Practice::closure_on(cctz::civil_day day) const {
  const auto found = std::ranges::find_if(
      closed_days, [&](const ClosedDays& days) { return days.from <= day && day <= days.until; });
  return found == closed_days.end() ? nullptr : &*found;
}

std::vector<Hours> Practice::hours_on(cctz::civil_day day) const {
  return closure_on(day) != nullptr ? std::vector<Hours>()
                                    : hours.at(static_cast<std::size_t>(cctz::get_weekday(day)));
}

cctz::civil_day Practice::next_open_day(cctz::civil_day after) const {
  cctz::civil_day day = after + 1;
  while (is_closed(day) && day - after < longest_closure_days) ++day;
  return day;
}

Instant Practice::next_working_time(Instant time) const {
  for (cctz::civil_day day = day_of(time); day < day_of(time) + longest_closure_days; ++day) {
    for (const Hours& open : hours_on(day)) {
      const Instant from = std::max(time, at(day, std::max(open.opens, calling_window.opens)));
      if (from < at(day, std::min(open.closes, calling_window.closes))) return from;
    }
  }
  return time;
}

AppointmentSettings read_appointment_settings(const Setting& table, const std::string& caller,
                                              const CarrierSettings& carriers,
                                              std::vector<std::string> usual_carriers) {
  Practice practice{
      .name = caller,
      .language = lowercase(table["language"].text_or("en")),
      .timezone = table["timezone"].given() ? table["timezone"].zone().name() : system_zone_name()};
  if (practice.language != "en" && practice.language != "fr")
    table["language"].refuse(R"(must be "en" or "fr")");
  practice.country = uppercase(table["country"].text_or(country_of_zone(practice.timezone)));
  if (table["country"].given() && !PhoneNumber::is_country(practice.country))
    table["country"].refuse(R"(must be a two-letter code, such as "FR")");
  std::fill_n(practice.hours.begin(), 6, std::vector<Hours>{{9h, 18h}});
  return {table["carriers"].given() ? carriers.read_list(table["carriers"]) : std::move(usual_carriers),
          table.given(), std::move(practice), read_calendar_settings(table["calendar"])};
}

Practice load_practice(Database& database, const AppointmentSettings& settings) {
  const auto stored = database.value<std::string>("SELECT settings FROM practice");
  return stored ? parse_stored_json(*stored).get<Practice>() : settings.first_practice;
}

void save_practice(Database& database, const Practice& practice) {
  database.run(
      "INSERT INTO practice (only_row, settings) VALUES (1, ?) "
      "ON CONFLICT (only_row) DO UPDATE SET settings = excluded.settings",
      to_line(practice));
}

}  // namespace readback
