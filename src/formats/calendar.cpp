#include "formats/calendar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <tuple>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/ics/series.hpp"

namespace readback {
namespace {

using IcsEvents = std::vector<const IcsComponent*>;

bool is_cancelled(const IcsComponent& event) { return lowercase(event.text("status")) == "cancelled"; }

std::vector<std::string> attendees_of(const IcsComponent& event) {
  constexpr std::string_view scheme = "mailto:";
  std::vector<std::string> addresses;
  for (const IcsProperty* attendee : event.all("attendee")) {
    std::string address = lowercase(attendee->value);
    if (address.starts_with(scheme)) address.erase(0, scheme.size());
    // Some servers put an id of their own in the value.
    if (address.find('@') == std::string::npos) address = lowercase(attendee->parameter("email"));
    if (!address.empty()) addresses.push_back(std::move(address));
  }
  return addresses;
}

// A series and the events that replace its occurrences share a UID. An event with none stands alone.
std::vector<IcsEvents> events_by_uid(const IcsComponent& calendar) {
  std::vector<IcsEvents> groups;
  std::map<std::string, std::size_t> places;
  for (const IcsComponent& event : calendar.children) {
    if (event.name != "vevent") continue;
    const std::string uid = event.text("uid");
    const std::size_t place = uid.empty() ? groups.size() : places.emplace(uid, groups.size()).first->second;
    if (place == groups.size()) groups.emplace_back();
    groups[place].push_back(&event);
  }
  return groups;
}

// Keeps the versions with the highest SEQUENCE. There may be several: feeds reuse a UID for separate shifts.
void keep_newest(IcsEvents& versions, const IcsComponent& event) {
  const auto sequence = [](const IcsComponent& version) {
    return std::strtoll(version.text("sequence").c_str(), nullptr, 10);
  };
  if (!versions.empty() && sequence(event) > sequence(*versions.back())) versions.clear();
  if (versions.empty() || sequence(event) == sequence(*versions.back())) versions.push_back(&event);
}

// Gathers a file's occurrences, within the limits.
class OccurrenceCollector {
 public:
  OccurrenceCollector(Instant from, Instant until) : from_(from), until_(until) {}

  void add_calendar(const IcsComponent& calendar, const std::string& source, const cctz::time_zone& home) {
    if (lowercase(calendar.text("method")) == "cancel") return;
    CalendarZones zones(calendar, home, allowance_);
    try {
      for (const IcsEvents& group : events_by_uid(calendar)) add_group(group, zones);
    } catch (const BadInput& error) {
      const std::string summary = reading_->text("summary");
      throw BadInput(fmt::format(R"({}:{}: event "{}": {})", source, reading_->line,
                                 one_line(summary.empty() ? reading_->text("uid") : summary, 80),
                                 error.what()));
    }
  }

  std::vector<CalendarEvent> in_order() && {
    const auto fields = [](const CalendarEvent& event) {
      return std::tie(event.from, event.until, event.uid, event.summary, event.attendees);
    };
    std::ranges::sort(found_, {}, fields);
    // An event that is in the file twice happens once. Without a UID, they may be two events.
    const auto repeats =
        std::ranges::unique(found_, [&](const CalendarEvent& one, const CalendarEvent& other) {
          return !one.uid.empty() && fields(one) == fields(other);
        });
    found_.erase(repeats.begin(), repeats.end());
    return std::move(found_);
  }

 private:
  void add_group(const IcsEvents& group, CalendarZones& zones) {
    IcsEvents originals;
    std::map<Instant, IcsEvents> replacements;
    std::vector<const IcsProperty*> replaced;
    for (const IcsComponent* event : group) {
      reading_ = event;
      const IcsProperty* id = event->find("recurrence-id");
      if (id == nullptr) {
        keep_newest(originals, *event);
        continue;
      }
      if (!id->parameter("range").empty()) id->refuse("has a RANGE, which is not supported");
      keep_newest(replacements[zones.place(read_ics_time(*id, id->value), *id).instant()], *event);
      replaced.push_back(id);
    }
    // A cancelled series takes its moved occurrences with it.
    if (!originals.empty() &&
        std::ranges::all_of(originals, [](const auto* event) { return is_cancelled(*event); }))
      return;
    for (const IcsComponent* event : originals) add_event(*event, replaced, zones);
    for (const auto& [instant, versions] : replacements) add_event(*versions.back(), {}, zones);
  }

  void add_event(const IcsComponent& event, const std::vector<const IcsProperty*>& replaced,
                 CalendarZones& zones) {
    if (is_cancelled(event)) return;
    reading_ = &event;
    EventSeries series(event, zones, allowance_);
    for (const IcsProperty* id : replaced) series.exclude(*id);

    CalendarEvent occurrence{.uid = event.text("uid"),
                             .summary = event.text("summary"),
                             .attendees = attendees_of(event),
                             .all_day = series.all_day(),
                             .transparent = lowercase(event.text("transp")) == "transparent",
                             .description = event.text("description")};
    if (occurrence.description.size() > 200) occurrence.description.clear();
    std::size_t bytes = occurrence.uid.size() + occurrence.summary.size() + occurrence.description.size();
    for (const std::string& address : occurrence.attendees) bytes += sizeof(std::string) + address.size();
    for (const auto& times : series.occurrences(from_, until_)) {
      bytes_ += bytes;
      if (found_.size() == limits::calendar_occurrences || bytes_ > limits::calendar_occurrence_bytes) {
        throw BadInput(fmt::format("the calendar passes the limit of {} occurrences, or {} MiB of them",
                                   limits::calendar_occurrences,
                                   limits::calendar_occurrence_bytes / limits::mebibyte));
      }
      std::tie(occurrence.from, occurrence.until) = times;
      found_.push_back(occurrence);
    }
  }

  Instant from_;
  Instant until_;
  DateAllowance allowance_;
  const IcsComponent* reading_ = nullptr;  // The event that a refusal names.
  std::vector<CalendarEvent> found_;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<CalendarEvent> read_calendar(std::string_view ics, const std::string& source,
                                         const cctz::time_zone& home, Instant from, Instant until) {
  OccurrenceCollector collector(from, until);
  for (const IcsComponent& calendar : parse_ics(ics, source)) collector.add_calendar(calendar, source, home);
  return std::move(collector).in_order();
}

std::set<std::string> calendar_uids(std::string_view ics, const std::string& source) {
  std::set<std::string> uids;
  for (const IcsComponent& calendar : parse_ics(ics, source)) {
    for (const IcsEvents& group : events_by_uid(calendar)) uids.insert(group.front()->text("uid"));
  }
  return uids;
}

}  // namespace readback
