#pragma once

#include <functional>
#include <map>
#include <string>

#include "base/time.hpp"
#include "formats/ics/component.hpp"
#include "formats/ics/recurrence.hpp"

namespace readback {

// When a zone's clocks show a time. As RFC 5545 has it, one that they skip or repeat takes the offset from
// before the change.
using WallClock = std::function<Instant(cctz::civil_second)>;

// A time in its zone, which belongs to the CalendarZones that placed it.
struct ZonedTime : IcsTime {
  const WallClock* zone = nullptr;

  Instant instant() const { return (*zone)(clock); }
};

// The zones of one VCALENDAR, which must outlive this, as must the allowance.
class CalendarZones {
 public:
  CalendarZones(const IcsComponent& calendar, const cctz::time_zone& home, DateAllowance& allowance);

  // Puts a time from `property` in the zone that it names. With none, it is in `floating`, or else at home,
  // where dates always are. Throws BadInput for a TZID that cannot be resolved.
  ZonedTime place(const IcsTime& time, const IcsProperty& property, const WallClock* floating = nullptr);

  // The day of an all-day series that `time` stands for.
  cctz::civil_day day_meant(const IcsTime& time);

 private:
  const WallClock& named(const std::string& tzid);
  WallClock resolve(const std::string& tzid);

  cctz::time_zone home_zone_;
  WallClock home_;
  WallClock utc_;
  DateAllowance& allowance_;
  std::map<std::string, const IcsComponent*> definitions_;
  std::map<std::string, WallClock> resolved_;
};

}  // namespace readback
