#include "formats/ics/zones.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/ics/zone_names.hpp"

namespace readback {
namespace {

// A file's own rules for a zone are followed this far.
constexpr cctz::civil_second last_clock_change(2200);

Instant at_offset(cctz::civil_second clock, std::chrono::seconds offset) {
  return from_local(clock, cctz::utc_time_zone()) - offset;
}

WallClock wall_clock_of(const cctz::time_zone& zone) {
  return [zone](cctz::civil_second clock) -> Instant { return zone.lookup(clock).pre; };
}

// A label is certain only while all of its places keep the same time.
WallClock wall_clock_of_label(const std::vector<cctz::time_zone>& zones, const std::string& label) {
  return [zones, label](cctz::civil_second clock) -> Instant {
    const auto instant = zones.front().lookup(clock).pre;
    if (std::ranges::all_of(zones, [&](const auto& zone) { return zone.lookup(clock).pre == instant; }))
      return instant;
    throw BadInput(
        fmt::format(R"(the places in the time zone "{}" keep different times)", one_line(label, 80)));
  };
}

// When a STANDARD or DAYLIGHT sets in, by the clock as it was `before`.
std::vector<cctz::civil_second> onsets_of(const IcsComponent& observance, std::chrono::seconds before,
                                          DateAllowance& allowance) {
  const auto by_the_clock = [&](const IcsTime& time) {
    return time.form == IcsTime::Form::utc ? time.clock + before.count() : time.clock;
  };
  const IcsProperty& written_start = observance.required("dtstart");
  const cctz::civil_second start = by_the_clock(read_ics_time(written_start, written_start.value));
  std::vector<cctz::civil_second> onsets{start};
  for (const IcsProperty* property : observance.all("rrule")) {
    const RecurrenceRule rule = read_rule(*property);
    const auto last = rule.until ? by_the_clock(*rule.until) : last_clock_change;
    std::ranges::copy(expand_rule(rule, start, start, last, allowance), std::back_inserter(onsets));
  }
  for (const IcsProperty* property : observance.all("rdate")) {
    for (const std::string_view text : ics_list(property->value, ',')) {
      allowance.spend(1);
      onsets.push_back(by_the_clock(read_ics_time(*property, text)));
    }
  }
  return onsets;
}

WallClock wall_clock_of_definition(const IcsComponent& definition, DateAllowance& allowance) {
  struct Change {
    std::chrono::seconds before;
    std::chrono::seconds after;
  };
  std::map<cctz::civil_second, Change> changes;
  for (const IcsComponent& observance : definition.children) {
    if (observance.name != "standard" && observance.name != "daylight") continue;
    const Change change{read_ics_offset(observance.required("tzoffsetfrom")),
                        read_ics_offset(observance.required("tzoffsetto"))};
    const std::chrono::seconds skipped = std::max(change.after - change.before, 0s);
    for (const cctz::civil_second onset : onsets_of(observance, change.before, allowance)) {
      changes.emplace(onset + skipped.count(), change);
    }
  }
  if (changes.empty()) throw BadInput("its VTIMEZONE has no STANDARD or DAYLIGHT");
  return [changes = std::move(changes)](cctz::civil_second clock) {
    const auto next = changes.upper_bound(clock);
    return at_offset(clock, next == changes.begin() ? next->second.before : std::prev(next)->second.after);
  };
}

}  // namespace

CalendarZones::CalendarZones(const IcsComponent& calendar, const cctz::time_zone& home,
                             DateAllowance& allowance)
    : home_zone_(home),
      home_(wall_clock_of(home)),
      utc_(wall_clock_of(cctz::utc_time_zone())),
      allowance_(allowance) {
  for (const IcsComponent& child : calendar.children) {
    if (child.name == "vtimezone") definitions_.emplace(child.text("tzid"), &child);
  }
}

WallClock CalendarZones::resolve(const std::string& tzid) {
  if (const auto zone = zone_by_name(tzid)) return wall_clock_of(*zone);
  if (definitions_.contains(tzid)) return wall_clock_of_definition(*definitions_.at(tzid), allowance_);
  if (const auto zones = zones_by_label(tzid); !zones.empty()) return wall_clock_of_label(zones, tzid);
  throw BadInput(
      fmt::format(R"(the time zone "{}" is unknown, and the file does not define it)", one_line(tzid, 80)));
}

const WallClock& CalendarZones::named(const std::string& tzid) {
  if (!resolved_.contains(tzid)) resolved_.emplace(tzid, resolve(tzid));
  return resolved_.at(tzid);
}

ZonedTime CalendarZones::place(const IcsTime& time, const IcsProperty& property, const WallClock* floating) {
  if (time.is_date()) return {time, &home_};
  if (time.form == IcsTime::Form::utc) return {time, &utc_};
  if (const std::string tzid = property.parameter("tzid"); !tzid.empty()) return {time, &named(tzid)};
  return {time, floating != nullptr ? floating : &home_};
}

cctz::civil_day CalendarZones::day_meant(const IcsTime& time) {
  const cctz::civil_day written(time.clock);
  if (time.form != IcsTime::Form::utc) return written;

  // It is the first or the last second of a day in its author's zone, which the event does not name.
  std::vector<const WallClock*> candidates{&home_, &utc_};
  for (const auto& [tzid, definition] : definitions_) candidates.push_back(&named(tzid));
  allowance_.spend(std::ssize(candidates));
  const Instant instant = utc_(time.clock);
  for (const WallClock* zone : candidates) {
    for (const cctz::civil_day day : {written, written + 1}) {
      if ((*zone)(day) == instant) return day;
      if ((*zone)(day) == instant + 1s) return day - 1;
    }
  }
  return cctz::civil_day(to_local(instant, home_zone_));
}

}  // namespace readback
