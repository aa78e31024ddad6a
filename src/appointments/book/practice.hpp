#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "appointments/sync/settings.hpp"
#include "base/json.hpp"
#include "carriers/carrier_settings.hpp"
#include "people/contacts.hpp"
#include "store/database.hpp"

namespace readback {

// Part of a day, from its midnight.
struct Hours {
  Duration opens{};
  Duration closes{};
};
// As "09:30".
void to_json(Json& json, const Hours& hours);
void from_json(const Json& json, Hours& hours);

struct ClosedDays {
  cctz::civil_day from;
  cctz::civil_day until;  // Inclusive.
  std::string label;
};

struct Slot {
  Duration length() const { return until - from; }
  bool overlaps(const Slot& other) const { return from < other.until && other.from < until; }
  bool operator==(const Slot&) const = default;

  Instant from;
  Instant until;
};

// What the operator sets in the console.
struct Practice {
  struct Reminders {
    bool enabled = false;
    int days_before = 1;
  };
  struct Guide {
    std::vector<std::string> done;
    bool dismissed = false;
  };

  cctz::time_zone zone() const { return zone_named(timezone).value_or(cctz::utc_time_zone()); }
  cctz::civil_minute on_the_wall(Instant time) const { return cctz::civil_minute(to_local(time, zone())); }
  cctz::civil_day day_of(Instant time) const { return cctz::civil_day(on_the_wall(time)); }
  Instant at(cctz::civil_day day, Duration time = {}) const;
  // "fr-BE"
  std::string locale() const;

  // Null on a day that is not listed.
  const ClosedDays* closure_on(cctz::civil_day day) const;
  // None on a closed day.
  std::vector<Hours> hours_on(cctz::civil_day day) const;
  bool is_closed(cctz::civil_day day) const { return hours_on(day).empty(); }
  bool is_closed_on_day_of(Instant time) const { return is_closed(day_of(time)); }
  cctz::civil_day next_open_day(cctz::civil_day after) const;
  // The first moment from `time` on that is in both the opening hours and the calling window.
  Instant next_working_time(Instant time) const;

  std::string name;
  std::string language = "en";
  std::string timezone;
  std::string country;
  std::string address;
  int usual_minutes = 30;
  std::array<std::vector<Hours>, 7> hours;
  std::vector<ClosedDays> closed_days;
  Hours calling_window{9h, 19h};
  int calls_a_week = 3;
  int follow_up_tries = 3;
  Reminders reminders;
  Guide guide;
  std::optional<ContactId> own_phone;
  std::string feed_token;
  std::vector<std::int64_t> sample_clients;
};

READBACK_JSON_MEMBERS(Slot, from, until)
READBACK_JSON_MEMBERS(ClosedDays, from, until, label)
READBACK_JSON_MEMBERS(Practice::Reminders, enabled, days_before)
READBACK_JSON_MEMBERS(Practice::Guide, done, dismissed)
READBACK_JSON_MEMBERS(Practice, name, language, timezone, country, address, usual_minutes, hours, closed_days,
                      calling_window, calls_a_week, follow_up_tries, reminders, guide, own_phone, feed_token,
                      sample_clients)

// What the configuration file says.
struct AppointmentSettings {
  std::vector<std::string> carriers;
  bool given = false;
  Practice first_practice;  // Until the operator saves their own.
  std::optional<CalendarSettings> calendar;
};

// From the [appointments] table, which may be absent. `usual_carriers` stand in for a list that it lacks.
AppointmentSettings read_appointment_settings(const Setting& table, const std::string& caller,
                                              const CarrierSettings& carriers,
                                              std::vector<std::string> usual_carriers);

Practice load_practice(Database& database, const AppointmentSettings& settings);
void save_practice(Database& database, const Practice& practice);

}  // namespace readback
