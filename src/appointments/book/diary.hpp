#pragma once

#include <optional>
#include <string>

#include "appointments/book/book.hpp"
#include "people/people.hpp"

namespace readback {

inline constexpr const char* appointments_job = "appointments";

// One practice's settings, clients and book at one moment. Make one for each request or event.
struct Diary {
  Diary(Database& store, const AppointmentSettings& configured, Instant time)
      : database(store),
        settings(configured),
        now(time),
        practice(load_practice(store, configured)),
        clients(store),
        book(store, time),
        contacts(store) {}

  // Nothing for a client who is erased or has no number.
  std::optional<Person> person_for(const Client& client) const;
  // By the operator's flag or their own word.
  bool must_not_call(const Client& client) const;
  void set_do_not_call(ContactId contact, bool wanted);

  // The client's, or else its title.
  std::string name_on(const Appointment& appointment) const;
  // RFC 3339 on the practice's clock.
  std::string stamp(Instant time) const { return format_time(time, practice.zone()); }
  // "2027-01-04 09:00" on the same clock, for a sentence.
  std::string written(Instant time) const;

  // The free stretches of a day's opening hours that are still to come.
  std::vector<Slot> gaps_on(cctz::civil_day day) const;
  // Up to three free times of that length, on different days and at different hours where there is a choice.
  std::vector<Slot> times_to_offer(Duration length, const std::vector<Slot>& not_these) const;

  Database& database;
  const AppointmentSettings& settings;
  Instant now;
  Practice practice;
  Clients clients;
  Book book;
  Contacts contacts;
};

// "client:12", as the engine and the ledger know them.
std::string person_id_of(ClientId client);
std::optional<ClientId> client_id_of(const std::string& person_id);

// Text from outside as it may be stored: one line, with no phone, card or ID number in it.
std::string storable(std::string_view text, std::size_t most);

}  // namespace readback
