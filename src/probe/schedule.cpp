#include "probe/schedule.hpp"

#include "probe/scenario.hpp"

namespace readback::probe {

Instant Schedule::next_after(std::optional<Instant> last_start) const {
  if (!last_start) return {};
  if (interval) return *last_start + *interval;
  const auto on = [&](cctz::civil_day day) {
    return from_local(cctz::civil_second(day) + whole_seconds(time_of_day), zone);
  };
  const cctz::civil_day day(to_local(*last_start, zone));
  return on(day) > *last_start ? on(day) : on(day + 1);
}

std::vector<Schedule> read_schedules(const Setting& list) {
  std::vector<Schedule> schedules;
  for (const Setting& table : list.items()) {
    const std::string path = table["scenario"].path();
    Schedule schedule{.name = scenario_name(path), .path = path, .ladder = table["ladder"].text_or("")};
    if (std::ranges::count(schedules, schedule.name, &Schedule::name) > 0)
      table["scenario"].refuse("has the same file name as another probe's");
    if (table["every_minutes"].given()) {
      if (table["at"].given()) table["at"].refuse("cannot go with every_minutes");
      schedule.interval = 1min * table["every_minutes"].integer(1, 7L * 24 * 60);
    } else {
      const auto time = parse_civil("2000-01-01T" + table["at"].text_or("03:00"));
      if (!time) table["at"].refuse(R"(must be a time such as "03:00")");
      schedule.time_of_day = 1h * time->hour() + 1min * time->minute();
      schedule.zone = table["timezone"].given()
                          ? table["timezone"].zone()
                          : zone_named(system_zone_name()).value_or(cctz::utc_time_zone());
    }
    schedules.push_back(std::move(schedule));
  }
  return schedules;
}

}  // namespace readback::probe
