#include "appointments/book/book.hpp"

#include <algorithm>

namespace readback {

template <typename... Arguments>
std::vector<Appointment> Book::select(const char* condition, const Arguments&... arguments) const {
  using Id = std::int64_t;
  using std::optional;
  using std::string;
  return database_.structs<Appointment, Id, optional<Id>, string, Instant, Instant, string, bool, bool, bool,
                           bool, bool, optional<Id>, optional<string>, Instant, Id>(
      string("SELECT id, client_id, title, starts_at, ends_at, reason, cancelled, confirmed, reminded, "
             "all_day, blocks, series_id, source, changed_at, revision "
             "FROM appointments WHERE ") +
          condition,
      arguments...);
}

std::optional<Appointment> Book::find(AppointmentId id) const { return first_of(select("id = ?", id)); }

std::optional<Appointment> Book::with_source(const std::string& source) const {
  return first_of(select("source = ?", source));
}

std::vector<Appointment> Book::overlapping(const Slot& slot) const {
  // The few that last over a day have an index of their own, so neither search reads far back.
  std::vector<Appointment> found = select(
      "ends_at - starts_at > 86400000 AND ends_at > ? AND starts_at + 0 < ?", slot.from, slot.from - 24h);
  std::ranges::move(
      select("starts_at >= ? AND starts_at < ? AND (ends_at > ? OR starts_at = ?) ORDER BY starts_at, id",
             slot.from - 24h, slot.until, slot.from, slot.from),
      std::back_inserter(found));
  return found;
}

std::vector<Appointment> Book::with_source_prefix(const std::string& prefix) const {
  return select("source >= ? AND source < ? ORDER BY source", prefix, prefix + "~");
}

std::vector<Appointment> Book::changed_after(std::int64_t revision, int most) const {
  return select("revision > ? ORDER BY revision LIMIT ?", revision, most);
}

std::vector<Appointment> Book::latest_of(ClientId client, int most) const {
  return select("client_id = ? ORDER BY starts_at DESC LIMIT ?", client, most);
}

std::vector<Appointment> Book::starting_in(const Slot& slot, std::int64_t skip, int most) const {
  return select(
      "starts_at >= ? AND starts_at < ? AND cancelled = 0 ORDER BY starts_at, cancelled, id LIMIT ? OFFSET ?",
      slot.from, slot.until, most, skip);
}

std::int64_t Book::count_starting_in(const Slot& slot) const {
  return *database_.value<std::int64_t>(
      "SELECT COUNT(*) FROM appointments WHERE starts_at >= ? AND starts_at < ? AND cancelled = 0", slot.from,
      slot.until);
}

std::optional<Appointment> Book::first_of_client(ClientId client, Instant from) const {
  return first_of(
      select("client_id = ? AND starts_at >= ? AND cancelled = 0 ORDER BY starts_at LIMIT 1", client, from));
}

AppointmentId Book::newest_of(ClientId client) const {
  return database_
      .value<AppointmentId>(
          "SELECT MAX(id + 0) FROM appointments WHERE client_id = ? AND starts_at > ? AND cancelled = 0",
          client, now_)
      .value_or(0);
}

std::vector<Appointment> Book::rest_of_series(const Appointment& appointment) const {
  return select("series_id = ? AND starts_at + 0 > ? AND cancelled = 0 ORDER BY starts_at",
                appointment.series.value_or(0), appointment.from);
}

Book::Obstacle Book::obstacle_to(const Slot& slot, const OwnTime& own) const {
  const auto is_in_the_way = [&](const Appointment& other) {
    return other.blocks && !other.cancelled && other.id != own.appointment;
  };
  if (std::ranges::any_of(overlapping(slot), is_in_the_way)) return Obstacle::taken;
  return holds_in(slot, own.case_id).empty() ? Obstacle::none : Obstacle::held;
}

bool Book::book(Appointment& appointment, const std::string& case_id) {
  if (appointment.blocks && obstacle_to(appointment.slot(), {appointment.id, case_id}) != Obstacle::none)
    return false;
  save(appointment);
  return true;
}

void Book::save(Appointment& appointment) {
  if (appointment.id == 0) appointment.id = database_.next_id("appointments");
  appointment.changed_at = now_;
  appointment.revision =
      database_.value<std::int64_t>("SELECT MAX(revision) FROM appointments").value_or(0) + 1;
  const auto& [id, client, title, from, until, reason, cancelled, confirmed, reminded, all_day, blocks,
               series, source, changed_at, revision] = appointment;
  database_.run(
      "INSERT INTO appointments (id, client_id, title, starts_at, ends_at, reason, cancelled, confirmed, "
      "reminded, all_day, blocks, series_id, source, changed_at, revision) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT (id) DO UPDATE SET client_id = excluded.client_id, title = excluded.title, "
      "starts_at = excluded.starts_at, ends_at = excluded.ends_at, reason = excluded.reason, "
      "cancelled = excluded.cancelled, confirmed = excluded.confirmed, reminded = excluded.reminded, "
      "all_day = excluded.all_day, blocks = excluded.blocks, series_id = excluded.series_id, "
      "source = excluded.source, changed_at = excluded.changed_at, revision = excluded.revision",
      id, client, title, from, until, reason, cancelled, confirmed, reminded, all_day, blocks, series, source,
      changed_at, revision);
}

void Book::hold(const std::string& case_id, const Slot& slot) {
  database_.run("INSERT INTO holds (case_id, starts_at, ends_at) VALUES (?, ?, ?)", case_id, slot.from,
                slot.until);
}

void Book::release(const std::string& case_id) {
  database_.run("DELETE FROM holds WHERE case_id = ?", case_id);
}

std::vector<Slot> Book::holds_in(const Slot& slot, const std::string& except_case) const {
  return database_.structs<Slot, Instant, Instant>(
      "SELECT DISTINCT starts_at, ends_at FROM holds WHERE starts_at < ? AND ends_at > ? AND case_id <> ? "
      "ORDER BY starts_at",
      slot.until, slot.from, except_case);
}

}  // namespace readback
