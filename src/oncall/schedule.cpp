#include "oncall/schedule.hpp"

#include <algorithm>

namespace readback {
namespace {

std::chrono::seconds read_shift_length(const Setting& table) {
  const Setting hours = table["shift_hours"];
  const Setting days = table["shift_days"];
  if (hours.given() && days.given()) hours.refuse("give shift_hours or shift_days, not both");
  return hours.given() ? 1h * hours.integer(1, 8'784) : 24h * days.integer_or(7, 1, 366);
}

Rotation read_rotation(const Setting& table, const People& people, const cctz::time_zone& zone) {
  Rotation rotation{.starts = table["starts"].local_time(zone), .shift = read_shift_length(table)};
  for (const Setting& person : table["people"].items()) rotation.people.push_back(people.named_by(person).id);
  if (rotation.people.empty()) table["people"].refuse("must list at least one person");
  return rotation;
}

std::vector<Shift> turns_of(const Rotation& rotation, const cctz::time_zone& zone, Instant from,
                            Instant until) {
  const auto handover = [&](std::int64_t turn) {
    return from_local(rotation.starts + turn * rotation.shift.count(), zone);
  };
  std::vector<Shift> turns;
  for (auto turn =
           std::max<std::int64_t>(0, (to_local(from, zone) - rotation.starts) / rotation.shift.count());
       handover(turn) < until; ++turn) {
    turns.push_back({rotation.people[static_cast<std::size_t>(turn) % rotation.people.size()], handover(turn),
                     handover(turn + 1), ShiftSource::rotation});
  }
  return turns;
}

// Lays `shift` over `timeline`, which stays in order and covers the same span.
void lay_over(std::vector<Shift>& timeline, Shift shift) {
  shift.from = std::max(shift.from, timeline.front().from);
  shift.until = std::min(shift.until, timeline.back().until);
  if (shift.from >= shift.until) return;
  const auto first = std::ranges::upper_bound(timeline, shift.from, {}, &Shift::until);
  const auto last = std::ranges::lower_bound(timeline, shift.until, {}, &Shift::until);
  std::vector<Shift> pieces{*first, shift, *last};
  pieces.front().until = shift.from;
  pieces.back().from = shift.until;
  std::erase_if(pieces, [](const Shift& piece) { return piece.from >= piece.until; });
  timeline.insert(timeline.erase(first, last + 1), pieces.begin(), pieces.end());
}

}  // namespace

std::vector<Shift> Schedule::timeline(Instant from, Instant until, const std::vector<Shift>& stored) const {
  std::vector<Shift> layers = rotation ? turns_of(*rotation, zone, from, until) : std::vector<Shift>();
  layers.insert(layers.end(), overrides.begin(), overrides.end());
  layers.insert(layers.end(), stored.begin(), stored.end());
  std::ranges::stable_sort(layers, {}, &Shift::source);
  std::vector<Shift> shifts{{.from = from, .until = until}};
  for (Shift& shift : layers) lay_over(shifts, std::move(shift));
  return shifts;
}

Schedule read_schedule(const Setting& table, const People& people) {
  Schedule schedule{.id = read_id(table["id"]),
                    .zone = table["timezone"].zone(),
                    .calendar_file = table["calendar_file"].given() ? table["calendar_file"].path() : "",
                    .calendar_url_variable = table["calendar_url_variable"].text_or("")};
  if (schedule.calendar_url_variable.find(':') != std::string::npos) {
    table["calendar_url_variable"].refuse(
        "must be the name of an environment variable that holds the address");
  }
  if (table["people"].given() || table["starts"].given())
    schedule.rotation = read_rotation(table, people, schedule.zone);
  for (const Setting& cover : table["overrides"].items()) {
    const auto time = [&](const char* key) {
      return from_local(cover[key].local_time(schedule.zone), schedule.zone);
    };
    schedule.overrides.push_back(
        {people.named_by(cover["person"]).id, time("from"), time("until"), ShiftSource::override});
    if (time("until") <= time("from")) cover["until"].refuse(R"(must be after "from")");
  }
  return schedule;
}

}  // namespace readback
