#pragma once

#include <optional>
#include <string>
#include <vector>

#include "appointments/book/clients.hpp"
#include "appointments/book/practice.hpp"

namespace readback {

using AppointmentId = std::int64_t;

struct Appointment {
  Slot slot() const { return {from, until}; }
  // What was confirmed, or reminded of, was the old time.
  void move_to(const Slot& time) {
    if (time.from != from) confirmed = reminded = false;
    from = time.from;
    until = time.until;
  }

  AppointmentId id = 0;
  std::optional<ClientId> client;
  std::string title;  // Of one that is no client's.
  Instant from;
  Instant until;
  std::string reason;
  bool cancelled = false;
  bool confirmed = false;  // By the client's own words.
  bool reminded = false;
  bool all_day = false;
  bool blocks = true;
  std::optional<AppointmentId> series;  // Its first.
  std::optional<std::string> source;    // What it was in the file or calendar that it came from.
  Instant changed_at;
  std::int64_t revision = 0;
};

// What may overlap a slot without being in its way.
struct OwnTime {
  AppointmentId appointment = 0;
  std::string case_id;  // Its holds.
};

// The appointments and holds tables.
class Book {
 public:
  Book(Database& database, Instant now) : database_(database), now_(now) {}

  std::optional<Appointment> find(AppointmentId id) const;
  std::optional<Appointment> with_source(const std::string& source) const;
  // These include cancelled ones, and are in order.
  std::vector<Appointment> overlapping(const Slot& slot) const;
  std::vector<Appointment> with_source_prefix(const std::string& prefix) const;
  std::vector<Appointment> changed_after(std::int64_t revision, int most) const;
  std::vector<Appointment> latest_of(ClientId client, int most) const;
  // These do not.
  std::vector<Appointment> starting_in(const Slot& slot, std::int64_t skip, int most) const;
  std::int64_t count_starting_in(const Slot& slot) const;
  std::optional<Appointment> first_of_client(ClientId client, Instant from) const;
  // The one that was added last of those still to come, or 0.
  AppointmentId newest_of(ClientId client) const;
  std::vector<Appointment> rest_of_series(const Appointment& appointment) const;

  enum class Obstacle { none, held, taken };
  Obstacle obstacle_to(const Slot& slot, const OwnTime& own = {}) const;

  // Writes nothing, and returns false, unless its time is free. Every booking of ours goes through here.
  bool book(Appointment& appointment, const std::string& case_id = "");
  // For a change that takes no new time, and for what another calendar says is so. Gives a new one its id.
  void save(Appointment& appointment);

  void hold(const std::string& case_id, const Slot& slot);
  void release(const std::string& case_id);
  std::vector<Slot> holds_in(const Slot& slot, const std::string& except_case = "") const;

 private:
  template <typename... Arguments>
  std::vector<Appointment> select(const char* condition, const Arguments&... arguments) const;

  Database& database_;
  Instant now_;
};

// What an appointment is called in the calendars that we write.
inline std::string feed_uid(AppointmentId id) { return "appointment-" + std::to_string(id) + "@readback"; }

}  // namespace readback
