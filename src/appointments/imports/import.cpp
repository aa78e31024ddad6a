#include "appointments/imports/import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "appointments/campaigns/launch.hpp"
#include "appointments/imports/client_list.hpp"
#include "base/crypto.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

// How far ahead a series with no end is written out.
constexpr Duration calendar_horizon = 24h * 365 * 2;
constexpr std::size_t most_warnings = 50;

// A name alone fits whoever is the only one to have it. With a number it must fit both, so families stay
// apart.
std::optional<Client> known_client(const Diary& diary, const std::string& name,
                                   std::optional<ContactId> contact) {
  std::vector<Client> found = diary.clients.named(name);
  if (!contact)
    return found.size() == 1 || (!found.empty() && !found.back().contact) ? std::optional(found.back())
                                                                          : std::nullopt;
  auto same = std::ranges::find(found, contact, &Client::contact);
  if (same == found.end() && found.size() == 1 && !found.front().contact) same = found.begin();
  return same == found.end() ? std::nullopt : std::optional(*same);
}

ClientId client_for(Diary& diary, const ListedVisit& visit) {
  const auto contact = visit.phone ? std::optional(diary.contacts.pin(*visit.phone)) : std::nullopt;
  Client client = known_client(diary, visit.name, contact).value_or(Client{.name = visit.name});
  if (client.id == 0 || (contact && !client.contact) || (visit.locale && !client.locale)) {
    if (contact) client.contact = contact;
    if (visit.locale) client.locale = visit.locale;
    diary.clients.save(client);
  }
  if (visit.do_not_call && client.contact) diary.set_do_not_call(*client.contact, true);
  return client.id;
}

std::string source_prefix(const std::string& identity) { return sha256_hex(identity).substr(0, 20) + "/"; }

std::string source_of(const std::string& prefix, Instant start) {
  return prefix + std::to_string(whole_seconds(start.time_since_epoch()));
}

class Importer {
 public:
  Importer(Diary& diary, const ImportFile& file)
      : diary_(diary), file_(file), report_{.warnings = file.warnings} {}

  ImportReport run() && {
    const std::int64_t first_new = diary_.database.next_id("clients");
    for (const ListedVisit& visit : file_.rows) add_row(visit);
    add_events();
    report_.clients_added = static_cast<int>(diary_.database.next_id("clients") - first_new);
    if (std::ssize(file_.rows) > report_.appointments_added + report_.unchanged)
      report_.unchanged =
          static_cast<int>(file_.rows.size()) - std::max(report_.clients_added, report_.appointments_added);
    return std::move(report_);
  }

 private:
  void add_row(const ListedVisit& visit) {
    const ClientId client = client_for(diary_, visit);
    if (!visit.slot) return note({client});
    // One that came from this row and has since been moved or cancelled must not come back.
    const std::string source = source_of(source_prefix(person_id_of(client)), visit.slot->from);
    auto known = diary_.book.with_source(source);
    if (const auto next = known ? std::nullopt : diary_.book.first_of_client(client, visit.slot->from);
        next && next->from == visit.slot->from)
      known = next;
    Appointment appointment{.client = client,
                            .from = visit.slot->from,
                            .until = visit.slot->until,
                            .reason = visit.reason,
                            .source = source};
    if (known) {
      ++report_.unchanged;
    } else {
      put(appointment, fmt::format("{}: row {}", file_.source, visit.row));
    }
    note({client, known ? known->id : appointment.id});
  }

  void add_events() {
    std::map<std::string, std::vector<const CalendarEvent*>> by_prefix;
    for (const std::string& uid : file_.uids) {
      if (!uid.empty()) by_prefix[source_prefix(uid)];
    }
    // Our own feed, brought back, holds nothing new.
    const auto is_ours = [this](const CalendarEvent& event) {
      return event.uid.ends_with("@readback") &&
             std::ranges::any_of(diary_.book.overlapping({event.from, event.until}),
                                 [&](const Appointment& own) { return feed_uid(own.id) == event.uid; });
    };
    for (const CalendarEvent& event : file_.events) {
      if (is_ours(event)) {
        ++report_.unchanged;
      } else {
        by_prefix[source_prefix(event.uid.empty() ? "untitled " + event.summary : event.uid)].push_back(
            &event);
      }
    }
    for (const auto& [prefix, events] : by_prefix) reconcile(prefix, events);
    std::ranges::sort(coming_, {}, &Appointment::from);
    for (const Appointment& appointment : coming_) note({*appointment.client, appointment.id});
  }

  // Makes the book's occurrences of one event those that the file has now.
  void reconcile(const std::string& prefix, const std::vector<const CalendarEvent*>& events) {
    std::map<std::string, Appointment> known;
    for (Appointment& appointment : diary_.book.with_source_prefix(prefix))
      known[*appointment.source] = std::move(appointment);
    std::vector<std::pair<std::string, const CalendarEvent*>> fresh;
    std::set<std::string> seen;
    for (const CalendarEvent* event : events) {
      std::string source = source_of(prefix, event->from);
      while (!seen.insert(source).second) source += "+";
      if (auto node = known.extract(source)) {
        refresh(node.mapped(), *event);
      } else {
        fresh.emplace_back(source, event);
      }
    }
    // Without a UID, an event that is gone cannot be told from one in another file.
    const bool is_whole = events.empty() || !events.front()->uid.empty();
    std::erase_if(known, [&](const auto& entry) {
      return !is_whole || entry.second.cancelled || entry.second.from >= file_.period.until;
    });
    for (const auto& [source, event] : fresh) {
      // One that is gone and one that is new are one that has moved.
      Appointment appointment =
          known.empty() ? Appointment{} : std::move(known.extract(known.begin()).mapped());
      appointment.source = source;
      take_event(diary_, *event, appointment);
      put(appointment,
          fmt::format("{}: {}", file_.source, format_civil(diary_.practice.on_the_wall(event->from))));
      if (appointment.client && appointment.from > diary_.now) coming_.push_back(appointment);
    }
    for (auto& [source, gone] : known) {
      gone.cancelled = true;
      gone.source.reset();
      diary_.book.save(gone);
      ++report_.appointments_cancelled;
    }
  }

  // What was moved or cancelled here since stays so.
  void refresh(Appointment& appointment, const CalendarEvent& event) {
    const Appointment before = appointment;
    if (!appointment.cancelled && appointment.from == event.from) take_event(diary_, event, appointment);
    const auto shown = [](const Appointment& of) {
      return std::tie(of.client, of.title, of.until, of.blocks);
    };
    if (shown(before) == shown(appointment)) {
      ++report_.unchanged;
    } else {
      diary_.book.save(appointment);
      ++report_.appointments_changed;
    }
    if (appointment.client && !appointment.cancelled && appointment.from > diary_.now)
      coming_.push_back(appointment);
  }

  // A file says how things are, so a clash is kept, and told.
  void put(Appointment& appointment, const std::string& place) {
    const auto is_in_the_way = [&](const Appointment& other) {
      return other.blocks && other.id != appointment.id;
    };
    const bool clashes = appointment.blocks && appointment.until > diary_.now &&
                         report_.warnings.size() < most_warnings &&
                         std::ranges::any_of(diary_.book.overlapping(appointment.slot()), is_in_the_way);
    if (clashes) report_.warnings.push_back(place + ": overlaps another appointment");
    ++(appointment.id == 0 ? report_.appointments_added : report_.appointments_changed);
    diary_.book.save(appointment);
  }

  void note(const ImportReport::Entry& entry) {
    if (report_.entries.size() < most_recipients) report_.entries.push_back(entry);
  }

  Diary& diary_;
  const ImportFile& file_;
  ImportReport report_;
  std::vector<Appointment> coming_;
};

}  // namespace

ImportFile read_import(std::string_view bytes, const std::string& source, const Practice& practice,
                       std::optional<DateOrder> order, Instant now) {
  ImportFile file{.source = source, .period = {Instant(), now + calendar_horizon}};
  const bool is_calendar = lowercase(source).ends_with(".ics") ||
                           lowercase(bytes.substr(0, 200)).find("begin:vcalendar") != std::string::npos;
  if (is_calendar) {
    file.events = read_calendar(bytes, source, practice.zone(), file.period.from, file.period.until);
    file.uids = calendar_uids(bytes, source);
  } else {
    read_client_list(bytes, practice, order, file);
  }
  return file;
}

ImportReport import_into(Diary& diary, const ImportFile& file) { return Importer(diary, file).run(); }

void take_event(Diary& diary, const CalendarEvent& event, Appointment& appointment) {
  appointment.move_to({event.from, event.until});
  appointment.all_day = event.all_day;
  appointment.blocks = !event.transparent;

  // No field of a calendar is for a number, so people write it in the title or the notes.
  std::string title = one_line(event.summary, 300);
  auto numbers = PhoneNumber::find_in(title, diary.practice.country);
  if (numbers.size() == 1) {
    title = replaced(title, numbers.front().second, "");
    title.erase(title.find_last_not_of(" -:,()") + 1);
  } else if (const auto noted = PhoneNumber::find_in(event.description, diary.practice.country);
             numbers.empty() && noted.size() == 1 &&
             event.description.size() < noted.front().second.size() + 20) {
    // More words than "Tel:" would be about something else, such as how to join a meeting.
    numbers = noted;
  }
  title = storable(title, 100);
  if (numbers.size() == 1 && !title.empty() && !event.all_day) {
    appointment.client = client_for(diary, {.name = title, .phone = numbers.front().first});
  } else if (const auto named = title.empty() ? std::nullopt : known_client(diary, title, std::nullopt);
             named && !event.all_day) {
    appointment.client = named->id;
  }
  appointment.title = appointment.client ? "" : title;
}

}  // namespace readback
