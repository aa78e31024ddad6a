#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "formats/ics/zones.hpp"

namespace readback {

// The times of one VEVENT, whether or not it repeats. Every member throws BadInput for what it cannot read.
class EventSeries {
 public:
  EventSeries(const IcsComponent& event, CalendarZones& zones, DateAllowance& allowance);

  bool all_day() const { return start_.is_date(); }

  // Leaves out the occurrences that an EXDATE or a RECURRENCE-ID names.
  void exclude(const IcsProperty& property);

  // The start and end of each occurrence that overlaps [from, until).
  std::map<Instant, Instant> occurrences(Instant from, Instant until);

 private:
  struct Start {
    ZonedTime time;
    IcsLength length;
  };

  ZonedTime read_time(const IcsProperty& property, std::string_view text,
                      const WallClock* floating = nullptr);
  IcsLength read_length();
  Start read_extra_start(const IcsProperty& property, std::string_view text);
  std::vector<cctz::civil_second> starts_by_rule(const IcsProperty& property, Instant from, Instant until);

  const IcsComponent& event_;
  CalendarZones& zones_;
  DateAllowance& allowance_;
  ZonedTime start_;
  IcsLength length_;
  std::set<Instant> excluded_times_;
  std::set<cctz::civil_day> excluded_days_;
};

}  // namespace readback
