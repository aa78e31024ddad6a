#include <libical/ical.h>

#include <memory>

#include "formats/calendar.hpp"

namespace readback {

std::string write_calendar(const std::string& name, const std::vector<CalendarEvent>& events,
                           const cctz::time_zone& home, Instant now) {
  const auto ics_time = [&](Instant time, bool is_date) {
    const std::string text = is_date ? cctz::format("%Y%m%d", time, home)
                                     : cctz::format("%Y%m%dT%H%M%SZ", time, cctz::utc_time_zone());
    return icaltime_from_string(text.c_str());
  };
  const std::unique_ptr<icalcomponent, void (*)(icalcomponent*)> calendar(icalcomponent_new_vcalendar(),
                                                                          icalcomponent_free);
  icalcomponent_add_property(calendar.get(), icalproperty_new_version("2.0"));
  icalcomponent_add_property(calendar.get(), icalproperty_new_prodid("-//Readback//Appointments//EN"));
  if (!name.empty()) {
    icalproperty* title = icalproperty_new_x(name.c_str());
    icalproperty_set_x_name(title, "X-WR-CALNAME");
    icalcomponent_add_property(calendar.get(), title);
  }
  for (const CalendarEvent& event : events) {
    icalcomponent* written = icalcomponent_new_vevent();
    icalcomponent_set_uid(written, event.uid.c_str());
    icalcomponent_set_dtstamp(written, ics_time(now, false));
    icalcomponent_set_dtstart(written, ics_time(event.from, event.all_day));
    icalcomponent_set_dtend(written, ics_time(event.until, event.all_day));
    icalcomponent_set_summary(written, event.summary.c_str());
    if (event.transparent)
      icalcomponent_add_property(written, icalproperty_new_transp(ICAL_TRANSP_TRANSPARENT));
    icalcomponent_add_component(calendar.get(), written);
  }
  return std::unique_ptr<char, void (*)(void*)>(icalcomponent_as_ical_string_r(calendar.get()),
                                                icalmemory_free_buffer)
      .get();
}

}  // namespace readback
