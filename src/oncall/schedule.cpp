#include "oncall/schedule.hpp"

namespace readback {
namespace {

std::chrono::seconds read_shift_length(const Setting& table) {
  const Setting hours = table["shift_hours"];
  const Setting days = table["shift_days"];
  if (hours.given() && days.given()) hours.refuse("give shift_hours or shift_days, not both");
  return hours.given() ? 1h * hours.integer(1, 8'784) : 24h * days.integer_or(7, 1, 366);
}

}  // namespace

std::optional<Shift> Rotation::shift_at(Instant time) const {
  const auto handover = [&](std::int64_t turn) { return from_local(starts + turn * shift.count(), zone); };
  if (time < handover(0)) return std::nullopt;
  // The wall clock gives the turn, except in the hour that a clock change repeats.
  std::int64_t turn = std::max<std::int64_t>(0, (to_local(time, zone) - starts) / shift.count());
  while (handover(turn + 1) <= time) ++turn;
  return Shift{people[static_cast<std::size_t>(turn) % people.size()], handover(turn), handover(turn + 1)};
}

std::optional<std::string> Schedule::on_call_at(Instant time) const {
  for (auto cover = overrides.rbegin(); cover != overrides.rend(); ++cover) {
    if (cover->from <= time && time < cover->until) return cover->person;
  }
  const auto shift = rotation.shift_at(time);
  return shift ? std::optional(shift->person) : std::nullopt;
}

Schedule read_schedule(const Setting& table, const People& people) {
  const cctz::time_zone zone = table["timezone"].zone();
  Schedule schedule{
      .id = read_id(table["id"]),
      .rotation = {
          .zone = zone, .starts = table["starts"].local_time(zone), .shift = read_shift_length(table)}};
  for (const Setting& person : table["people"].items())
    schedule.rotation.people.push_back(people.named_by(person).id);
  if (schedule.rotation.people.empty()) table["people"].refuse("must list at least one person");
  for (const Setting& cover : table["overrides"].items()) {
    const Shift& shift = schedule.overrides.emplace_back(
        Shift{people.named_by(cover["person"]).id, from_local(cover["from"].local_time(zone), zone),
              from_local(cover["until"].local_time(zone), zone)});
    if (shift.until <= shift.from) cover["until"].refuse(R"(must be after "from")");
  }
  return schedule;
}

}  // namespace readback
