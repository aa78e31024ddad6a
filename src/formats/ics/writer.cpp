#include <libical/ical.h>

#include <memory>

#include "base/error.hpp"
#include "formats/calendar.hpp"

namespace readback {
namespace {

using OwnedComponent = std::unique_ptr<icalcomponent, void (*)(icalcomponent*)>;

icaltimetype ics_time(Instant time, bool is_date, const cctz::time_zone& home) {
  const std::string text = is_date ? cctz::format("%Y%m%d", time, home)
                                   : cctz::format("%Y%m%dT%H%M%SZ", time, cctz::utc_time_zone());
  return icaltime_from_string(text.c_str());
}

void set_times(icalcomponent* written, const CalendarEvent& event, const cctz::time_zone& home) {
  for (const auto kind : {ICAL_DTSTART_PROPERTY, ICAL_DTEND_PROPERTY, ICAL_DURATION_PROPERTY}) {
    while (icalproperty* old = icalcomponent_get_first_property(written, kind)) {
      icalcomponent_remove_property(written, old);
      icalproperty_free(old);
    }
  }
  icalcomponent_add_property(written, icalproperty_new_dtstart(ics_time(event.from, event.all_day, home)));
  icalcomponent_add_property(written, icalproperty_new_dtend(ics_time(event.until, event.all_day, home)));
}

std::string text_of_component(const OwnedComponent& calendar) {
  return std::unique_ptr<char, void (*)(void*)>(icalcomponent_as_ical_string_r(calendar.get()),
                                                icalmemory_free_buffer)
      .get();
}

// Runs `change` on the VEVENT that `occurrence` came from, and keeps all else.
template <typename Change>
std::string edited(const std::string& ics, const CalendarEvent& occurrence, Change change) {
  ical_set_unknown_token_handling_setting(ICAL_ASSUME_IANA_TOKEN);
  const OwnedComponent calendar(icalparser_parse_string(ics.c_str()), icalcomponent_free);
  icalcomponent* event =
      calendar ? icalcomponent_get_first_component(calendar.get(), ICAL_VEVENT_COMPONENT) : nullptr;
  for (std::size_t place = 0; event != nullptr && place < occurrence.place; ++place)
    event = icalcomponent_get_next_component(calendar.get(), ICAL_VEVENT_COMPONENT);
  if (event == nullptr) throw BadInput("An event has no time that can be read.");
  change(event);
  icalcomponent_set_sequence(event, icalcomponent_get_sequence(event) + 1);
  icalcomponent_strip_errors(calendar.get());
  return text_of_component(calendar);
}

}  // namespace

std::string write_calendar(const std::string& name, const std::vector<CalendarEvent>& events,
                           const cctz::time_zone& home, Instant now) {
  const OwnedComponent calendar(icalcomponent_new_vcalendar(), icalcomponent_free);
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
    icalcomponent_set_dtstamp(written, ics_time(now, false, home));
    set_times(written, event, home);
    icalcomponent_set_summary(written, event.summary.c_str());
    if (event.transparent)
      icalcomponent_add_property(written, icalproperty_new_transp(ICAL_TRANSP_TRANSPARENT));
    icalcomponent_add_component(calendar.get(), written);
  }
  return text_of_component(calendar);
}

std::string with_occurrence_at(const std::string& ics, const CalendarEvent& occurrence,
                               const CalendarEvent& times, const cctz::time_zone& home) {
  return edited(ics, occurrence, [&](icalcomponent* event) { set_times(event, times, home); });
}

std::string without_occurrence(const std::string& ics, const CalendarEvent& occurrence,
                               const cctz::time_zone& home) {
  return edited(ics, occurrence, [&](icalcomponent* event) {
    if (occurrence.standing != CalendarEvent::Standing::repeats)
      return icalcomponent_set_status(event, ICAL_STATUS_CANCELLED);
    icalcomponent_add_property(event,
                               icalproperty_new_exdate(ics_time(occurrence.from, occurrence.all_day, home)));
  });
}

}  // namespace readback
