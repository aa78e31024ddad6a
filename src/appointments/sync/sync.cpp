#include "appointments/sync/sync.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "appointments/imports/import.hpp"
#include "base/crypto.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "inbox/inbox.hpp"

namespace readback {

READBACK_JSON_MEMBERS(SyncState, identity, salt, token, read_whole_at, pushed, synced_at, trouble)

namespace {

// What is read whole: the days that pass bring a series' later occurrences into view.
constexpr Duration synced_past = 24h * 7;
constexpr Duration synced_future = 24h * 400;
constexpr Duration between_whole_reads = 24h * 7;
constexpr std::size_t changes_a_transaction = 100;
constexpr const char* sync_notice = "calendar";

// An appointment, and its occurrence in the calendar as we last saw or left it.
struct Link {
  AppointmentId appointment = 0;
  std::string item;
  Instant from;
  Instant until;
  std::string wording;  // A digest of the rest.
};

std::string wording_of(const CalendarEvent& event) {
  return sha256_hex(fmt::format("{} {}", event.transparent, one_line(event.summary, 300))).substr(0, 16);
}

bool differs(const Appointment& appointment, const Link& link) {
  return appointment.cancelled || appointment.slot() != Slot{link.from, link.until};
}

class Sync {
 public:
  Sync(Database& database, const AppointmentSettings& settings, const Clock& clock)
      : database_(database),
        settings_(settings),
        clock_(clock),
        state_(load_sync_state(database)),
        period_{clock.now() - synced_past, clock.now() + synced_future} {}

  std::optional<std::string> run(CalendarAccount& account) {
    if (state_.identity != settings_.calendar->identity()) {
      state_ = {.identity = settings_.calendar->identity(), .salt = SystemRandom().id().substr(0, 10)};
      change([&](Diary& /*diary*/) { database_.run("DELETE FROM calendar_links"); });
    }
    try {
      const auto calendar = account.open(diary().practice.zone());
      pull(*calendar);
      while (push_some(*calendar)) {
      }
      state_.synced_at = clock_.now();
      state_.trouble.reset();
    } catch (const CalendarTrouble& trouble) {
      state_.trouble = trouble.what();
    } catch (const BadInput& fault) {
      state_.trouble = storable(fault.what(), 300);
    }
    change([&](Diary& now) {
      // One failure is nothing to tell, but the book must not drift in silence.
      if (state_.trouble && now.now - state_.synced_at.value_or(Instant()) > 1h)
        tell(now, "The calendar is out of step. " + *state_.trouble);
    });
    return state_.trouble;
  }

 private:
  Diary diary() const { return {database_, settings_, clock_.now()}; }

  void change(const std::function<void(Diary&)>& work) {
    database_.transaction([&] {
      Diary now = diary();
      work(now);
      database_.run(
          "INSERT INTO calendar_sync (only_row, state) VALUES (1, ?) "
          "ON CONFLICT (only_row) DO UPDATE SET state = excluded.state",
          to_line(state_));
    });
  }

  void tell(const Diary& now, const std::string& message) {
    Inbox(database_).add("", {sync_notice, message}, now.now);
  }

  template <typename Value>
  std::vector<Link> links(const char* condition, const Value& value) const {
    return database_.structs<Link, AppointmentId, std::string, Instant, Instant, std::string>(
        std::string("SELECT appointment_id, item, starts_at, ends_at, wording FROM calendar_links WHERE ") +
            condition,
        value);
  }

  void link(AppointmentId appointment, const std::string& item, const CalendarEvent& event) {
    unlink(appointment);
    database_.run(
        "INSERT INTO calendar_links (appointment_id, item, starts_at, ends_at, wording) "
        "VALUES (?, ?, ?, ?, ?)",
        appointment, item, event.from, event.until, wording_of(event));
  }
  void unlink(AppointmentId appointment) {
    database_.run("DELETE FROM calendar_links WHERE appointment_id = ?", appointment);
  }

  void pull(RemoteCalendar& calendar) {
    const bool is_due_whole = clock_.now() - state_.read_whole_at > between_whole_reads;
    RemoteChanges changes = calendar.read(is_due_whole ? "" : state_.token, period_);
    if (changes.whole) {
      std::set<std::string> listed;
      for (const RemoteItem& item : changes.items) listed.insert(item.id);
      for (const Link& known : links("ends_at > ?", period_.from)) {
        if (listed.insert(known.item).second) changes.items.push_back({known.item});
      }
    }
    for (std::size_t first = 0; first < changes.items.size(); first += changes_a_transaction) {
      change([&](Diary& now) {
        for (std::size_t index = first; index < std::min(first + changes_a_transaction, changes.items.size());
             ++index)
          take(now, changes.items[index]);
      });
    }
    state_.token = changes.token;
    if (is_due_whole) std::tie(state_.read_whole_at, state_.pushed) = std::tuple(clock_.now(), 0);
  }

  void take(Diary& now, const RemoteItem& item) {
    if (!item.fault.empty())
      return tell(now, "An event in the calendar could not be read, and does not block its time. " +
                           storable(item.fault, 300));
    std::vector<Link> known = links("item = ? ORDER BY starts_at", item.id);
    std::erase_if(known,
                  [&](const Link& old) { return old.until <= period_.from || old.from >= period_.until; });
    std::vector<const CalendarEvent*> fresh;
    for (const CalendarEvent& event : item.events) {
      const auto same = std::ranges::find(known, event.from, &Link::from);
      if (same == known.end()) {
        fresh.push_back(&event);
        continue;
      }
      if (same->until != event.until || same->wording != wording_of(event)) follow(now, *same, event);
      known.erase(same);
    }
    for (const CalendarEvent* event : fresh) {
      if (known.empty()) {
        add(now, item.id, *event);
        continue;
      }
      follow(now, known.front(), *event);
      known.erase(known.begin());
    }
    for (const Link& gone : known) drop(now, gone);
  }

  void follow(Diary& now, const Link& old, const CalendarEvent& event) {
    Appointment appointment = *now.book.find(old.appointment);
    const bool moved_there = old.from != event.from || old.until != event.until;
    const bool changed_here = differs(appointment, old);
    const Appointment before = appointment;
    if (old.wording != wording_of(event) &&
        search_key(event.summary).find(search_key(now.name_on(appointment))) == std::string::npos)
      appointment.client.reset();
    take_event(now, event, appointment);
    if (!moved_there) {
      appointment.move_to(before.slot());
    } else if (changed_here && (before.cancelled || before.slot() != appointment.slot())) {
      appointment.cancelled = false;
      tell(now, fmt::format("The appointment of {} was changed both here and in the calendar. The calendar's "
                            "time holds: {}.",
                            now.written(old.from), now.written(event.from)));
    }
    keep(now, appointment);
    link(appointment.id, old.item, event);
  }

  void add(Diary& now, const std::string& item, const CalendarEvent& event) {
    if (!period_.overlaps({event.from, event.until + 1s})) return;
    Appointment appointment;
    take_event(now, event, appointment);
    // The book may have it already, from a file or from an earlier connection.
    for (const Appointment& twin : now.book.overlapping(appointment.slot())) {
      const bool is_same = twin.slot() == appointment.slot() &&
                           search_key(now.name_on(twin)) == search_key(now.name_on(appointment));
      if (is_same && !twin.cancelled && links("appointment_id = ?", twin.id).empty())
        return link(twin.id, item, event);
    }
    keep(now, appointment);
    link(appointment.id, item, event);
  }

  void keep(Diary& now, Appointment& appointment) {
    if (appointment.blocks && !appointment.cancelled && appointment.until > now.now &&
        now.book.obstacle_to(appointment.slot(), {appointment.id}) == Book::Obstacle::taken) {
      tell(now, fmt::format("An event in the calendar overlaps an appointment on {}.",
                            now.written(appointment.from)));
    }
    now.book.save(appointment);
  }

  void drop(Diary& now, const Link& gone) {
    Appointment appointment = *now.book.find(gone.appointment);
    unlink(gone.appointment);
    // A client who has just agreed a new time keeps it, and it goes back into the calendar.
    if (!differs(appointment, gone)) appointment.cancelled = true;
    now.book.save(appointment);
  }

  // False when there was nothing left to send.
  bool push_some(RemoteCalendar& calendar) {
    const Diary now = diary();
    const std::vector<Appointment> changed = now.book.changed_after(state_.pushed, 500);
    for (const Appointment& appointment : changed) {
      push(calendar, now, appointment);
      state_.pushed = appointment.revision;
    }
    return !changed.empty();
  }

  void push(RemoteCalendar& calendar, const Diary& now, const Appointment& appointment) {
    const auto known = first_of(links("appointment_id = ?", appointment.id));
    const bool is_in_view = appointment.until > now.now && appointment.from < period_.until;
    if (known ? !differs(appointment, *known) : appointment.cancelled || !is_in_view) return;
    const CalendarEvent event{
        .uid = fmt::format("readback{}{}r{}", state_.salt, appointment.id, appointment.revision),
        .summary = now.name_on(appointment),
        .from = appointment.from,
        .until = appointment.until,
        .all_day = appointment.all_day,
        .transparent = !appointment.blocks};
    // What has moved there meanwhile is left for the next pull, which tells of the conflict.
    if (appointment.cancelled) {
      if (calendar.remove({known->item, known->from}))
        change([&](Diary& /*diary*/) { unlink(appointment.id); });
    } else if (const auto item =
                   known ? calendar.move({known->item, known->from}, event) : calendar.create(event)) {
      change([&](Diary& /*diary*/) { link(appointment.id, *item, event); });
    }
  }

  Database& database_;
  const AppointmentSettings& settings_;
  const Clock& clock_;
  SyncState state_;
  Slot period_;
};

}  // namespace

SyncState load_sync_state(Database& database) {
  return Json::parse(database.value<std::string>("SELECT state FROM calendar_sync").value_or("{}"));
}

std::optional<std::string> sync_calendar(Database& database, const AppointmentSettings& settings,
                                         CalendarAccount& account, const Clock& clock) {
  return Sync(database, settings, clock).run(account);
}

}  // namespace readback
