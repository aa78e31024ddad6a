#include "formats/ics/series.hpp"

#include <algorithm>

namespace readback {
namespace {

// Within one zone it is measured on the wall, so that a shift from nine to nine still meets the next one in
// the week that the clocks change.
IcsLength length_between(const ZonedTime& start, const ZonedTime& end, const IcsProperty& property) {
  const bool same_zone = start.zone == end.zone;
  if (same_zone ? end.clock < start.clock : end.instant() < start.instant())
    property.refuse("ends before it starts");
  if (same_zone) return {.on_the_wall = std::chrono::seconds(end.clock - start.clock)};
  return {.elapsed = end.instant() - start.instant()};
}

Instant end_of(const ZonedTime& start, const IcsLength& length) {
  const Instant by_the_wall = (*start.zone)(start.clock + length.on_the_wall.count());
  // A start that the clocks skip moves forward, perhaps up to its end or past it.
  return (by_the_wall > start.instant() ? by_the_wall : start.instant() + length.on_the_wall) +
         length.elapsed;
}

// Cut to the years that a calendar can spell, so that arithmetic on `never` cannot overflow.
cctz::civil_second utc_clock(Instant instant) {
  constexpr Instant earliest = std::chrono::sys_days(std::chrono::year(1) / 1 / 1);
  constexpr Instant latest = std::chrono::sys_days(std::chrono::year(9999) / 1 / 1);
  return to_local(std::clamp(instant, earliest, latest), cctz::utc_time_zone());
}

}  // namespace

EventSeries::EventSeries(const IcsComponent& event, CalendarZones& zones, DateAllowance& allowance)
    : event_(event), zones_(zones), allowance_(allowance) {
  if (const IcsProperty* rule = event.find("exrule")) rule->refuse("is not supported");
  const IcsProperty& start = event.required("dtstart");
  start_ = read_time(start, start.value);
  length_ = read_length();
  if (all_day() && length_.on_the_wall + length_.elapsed == 0s) length_.on_the_wall = 24h;
  for (const IcsProperty* dates : event.all("exdate")) exclude(*dates);
}

ZonedTime EventSeries::read_time(const IcsProperty& property, std::string_view text,
                                 const WallClock* floating) {
  allowance_.spend(1);
  return zones_.place(read_ics_time(property, text), property, floating);
}

IcsLength EventSeries::read_length() {
  if (const IcsProperty* end = event_.find("dtend"))
    return length_between(start_, read_time(*end, end->value), *end);
  const IcsProperty* duration = event_.find("duration");
  return duration != nullptr ? read_ics_length(*duration, duration->value) : IcsLength{};
}

void EventSeries::exclude(const IcsProperty& property) {
  for (const std::string_view text : ics_list(property.value, ',')) {
    const ZonedTime time = read_time(property, text, start_.zone);
    if (all_day() || time.is_date()) {
      excluded_days_.insert(zones_.day_meant(time));
    } else {
      excluded_times_.insert(time.instant());
    }
  }
}

EventSeries::Start EventSeries::read_extra_start(const IcsProperty& property, std::string_view text) {
  const std::size_t slash = text.find('/');
  const ZonedTime time = read_time(property, text.substr(0, slash), start_.zone);
  if (slash != std::string_view::npos) {
    const std::string_view end = text.substr(slash + 1);
    const bool is_length = end.find_first_of("Pp") != std::string_view::npos;
    return {time, is_length ? read_ics_length(property, end)
                            : length_between(time, read_time(property, end, start_.zone), property)};
  }
  if (!all_day() && !time.is_date()) return {time, length_};
  ZonedTime on_that_day = start_;
  on_that_day.clock += (zones_.day_meant(time) - cctz::civil_day(start_.clock)) * whole_seconds(24h);
  return {on_that_day, length_};
}

std::vector<cctz::civil_second> EventSeries::starts_by_rule(const IcsProperty& property, Instant from,
                                                            Instant until) {
  const RecurrenceRule rule = read_rule(property);
  // No zone is a whole day from UTC.
  const auto first = utc_clock(from) - whole_seconds(length_.on_the_wall + length_.elapsed + 24h);
  std::vector<cctz::civil_second> starts =
      expand_rule(rule, start_.clock, first, utc_clock(until) + whole_seconds(24h), allowance_);
  if (!rule.until) return starts;

  if (all_day() || rule.until->is_date()) {
    const cctz::civil_day last = zones_.day_meant(*rule.until);
    std::erase_if(starts, [&](cctz::civil_second start) { return cctz::civil_day(start) > last; });
  } else {
    const Instant last = zones_.place(*rule.until, property, start_.zone).instant();
    std::erase_if(starts, [&](cctz::civil_second start) { return (*start_.zone)(start) > last; });
  }
  return starts;
}

std::map<Instant, Instant> EventSeries::occurrences(Instant from, Instant until) {
  std::map<Instant, Instant> found;
  const auto consider = [&](const Start& start) {
    const Instant begins = start.time.instant();
    if (excluded_times_.contains(begins) || excluded_days_.contains(cctz::civil_day(start.time.clock)))
      return;
    const Instant ends = end_of(start.time, start.length);
    if (begins < until && (ends > from || begins >= from)) found[begins] = ends;
  };

  const std::vector<const IcsProperty*> rules = event_.all("rrule");
  if (rules.empty()) consider({start_, length_});
  for (const IcsProperty* rule : rules) {
    for (const cctz::civil_second clock : starts_by_rule(*rule, from, until)) {
      consider({{{clock, start_.form}, start_.zone}, length_});
    }
  }
  for (const IcsProperty* dates : event_.all("rdate")) {
    for (const std::string_view text : ics_list(dates->value, ',')) consider(read_extra_start(*dates, text));
  }
  return found;
}

}  // namespace readback
