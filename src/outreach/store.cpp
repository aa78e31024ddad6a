#include "outreach/store.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace readback::outreach {
namespace {

// Every call asks for its event several times.
std::shared_ptr<const OutreachEvent> parsed_event(const std::string& source, Instant created_at) {
  thread_local std::map<Instant, std::shared_ptr<const OutreachEvent>> parsed;
  std::shared_ptr<const OutreachEvent>& event = parsed[created_at];
  if (!event || event->source != source)
    event = std::make_shared<OutreachEvent>(read_event(source, "the stored event", created_at));
  return event;
}

template <typename... Arguments>
std::vector<HouseholdNotice> notices_where(Database& database, std::string_view condition,
                                           const Arguments&... arguments) {
  using std::string;
  return database.structs<HouseholdNotice, EventId, NoticeStage, HouseholdId, State, Reason, Contact, int,
                          int, int, Instant, string, string, string, string, string,
                          std::optional<VisitResult>>(
      string("SELECT event_id, stage, household_id, state, reason, contact, rung, calls, failures, due_at, "
             "case_id, intent_id, evidence, acted_by, approved_by, visit_result "
             "FROM notices WHERE event_id = ? AND stage = ? AND ")
          .append(condition),
      arguments...);
}

void write_notice(Database& database, const HouseholdNotice& notice) {
  database.run(
      "INSERT INTO notices (event_id, stage, household_id, state, reason, contact, rung, calls, failures, "
      "due_at, case_id, intent_id, evidence, acted_by, approved_by, visit_result) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT (event_id, stage, household_id) DO UPDATE SET state = excluded.state, "
      "reason = excluded.reason, contact = excluded.contact, rung = excluded.rung, "
      "calls = excluded.calls, failures = excluded.failures, due_at = excluded.due_at, "
      "case_id = excluded.case_id, intent_id = excluded.intent_id, evidence = excluded.evidence, "
      "acted_by = excluded.acted_by, approved_by = excluded.approved_by, "
      "visit_result = excluded.visit_result",
      notice.event, notice.stage, notice.household, notice.state, notice.reason, notice.contact, notice.rung,
      notice.calls, notice.failures, notice.due, notice.case_id, notice.intent, notice.evidence, notice.by,
      notice.approved_by, notice.visit_result);
}

}  // namespace

const StoredStage* StoredEvent::find(NoticeStage stage) const {
  const auto found = std::ranges::find(stages, stage, &StoredStage::stage);
  return found == stages.end() ? nullptr : &*found;
}

NoticeStage StoredEvent::current_stage(Instant now) const {
  NoticeStage current = stages.front().stage;
  for (const StoredStage& stage : stages) {
    if (stage.opens <= now) current = stage.stage;
  }
  return current;
}

std::optional<NoticeStage> StoredEvent::announced() const {
  return stages.back().stage > NoticeStage::shutoff ? std::optional(stages.back().stage) : std::nullopt;
}

EventId OutreachStore::add(const OutreachEvent& event, Instant now) {
  const EventId id = database.next_id("outreach_events");
  database.run("INSERT INTO outreach_events (id, name, source, created_at) VALUES (?, ?, ?, ?)", id,
               event.key, event.source, now);
  for (const StageTimes& times : event.stages)
    save(id, {times.stage, times.opens, times.closes, 0, 0, times.opens});
  return id;
}

std::optional<StoredEvent> OutreachStore::find_event(EventId id) const {
  const auto row = first_of(database.rows<std::string, Instant, Instant, std::string>(
      "SELECT source, created_at, held_until, trouble FROM outreach_events WHERE id = ?", id));
  if (!row) return std::nullopt;
  const auto& [source, created_at, held_until, trouble] = *row;
  StoredEvent found{
      id,
      parsed_event(source, created_at),
      created_at,
      held_until,
      trouble,
      database.structs<StoredStage, NoticeStage, Instant, Instant, HouseholdId, HouseholdId,
                       std::optional<Instant>>("SELECT stage, opens_at, closes_at, spread_through, "
                                               "fed_through, due_at "
                                               "FROM outreach_stages WHERE event_id = ?",
                                               id)};
  std::ranges::sort(found.stages, {}, &StoredStage::stage);
  return found;
}

std::optional<EventId> OutreachStore::event_named(const std::string& key) const {
  return database.value<EventId>("SELECT id FROM outreach_events WHERE name = ?", key);
}

std::vector<EventId> OutreachStore::events_before(EventId id, int most) const {
  return database.column<EventId>("SELECT id FROM outreach_events WHERE id < ? ORDER BY id DESC LIMIT ?", id,
                                  most);
}

std::int64_t OutreachStore::count_events() const {
  return *database.value<std::int64_t>("SELECT COUNT(*) FROM outreach_events");
}

void OutreachStore::rewrite(EventId id, const OutreachEvent& event) {
  database.run("UPDATE outreach_events SET source = ? WHERE id = ?", event.source, id);
}

void OutreachStore::hold(EventId id, Instant until, const std::string& trouble) {
  database.run("UPDATE outreach_events SET held_until = ?, trouble = ? WHERE id = ?", until, trouble, id);
}

void OutreachStore::save(EventId id, const StoredStage& stage) {
  database.run(
      "INSERT INTO outreach_stages (event_id, stage, opens_at, closes_at, spread_through, fed_through, "
      "due_at) "
      "VALUES (?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT (event_id, stage) DO UPDATE SET closes_at = excluded.closes_at, "
      "spread_through = excluded.spread_through, fed_through = excluded.fed_through, "
      "due_at = excluded.due_at",
      id, stage.stage, stage.opens, stage.closes, stage.spread_through, stage.fed_through, stage.due);
}

void OutreachStore::drop(EventId id, NoticeStage stage) {
  database.run("DELETE FROM outreach_stages WHERE event_id = ? AND stage = ?", id, stage);
}

std::vector<EventId> OutreachStore::events_due(Instant now) const {
  return database.column<EventId>("SELECT DISTINCT event_id FROM outreach_stages WHERE due_at <= ?", now);
}

Instant OutreachStore::next_due(Instant now) const {
  return database
      .value<Instant>(
          "SELECT MIN(CASE WHEN due_at > ? THEN due_at ELSE closes_at END) FROM outreach_stages "
          "WHERE due_at IS NOT NULL",
          now)
      .value_or(never);
}

void OutreachStore::save(Household& household) {
  if (household.id == 0) household.id = database.next_id("households");
  database.run(
      "INSERT INTO households (id, event_id, roster_id, name, contact_id, alternate_id, locale, timezone, "
      "address, fault, amended) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT (id) DO UPDATE SET name = excluded.name, contact_id = excluded.contact_id, "
      "alternate_id = excluded.alternate_id, locale = excluded.locale, timezone = excluded.timezone, "
      "address = excluded.address, fault = excluded.fault, amended = excluded.amended",
      household.id, household.event, household.roster_id, household.name, household.contact,
      household.alternate, household.locale, household.timezone, household.address, household.fault,
      household.amended);
}

std::optional<Household> OutreachStore::find_household(HouseholdId id) const {
  using std::string;
  return first_of(database.structs<Household, HouseholdId, EventId, string, string, std::optional<ContactId>,
                                   std::optional<ContactId>, string, string, string, string, bool>(
      "SELECT id, event_id, roster_id, name, contact_id, alternate_id, locale, timezone, address, fault, "
      "amended "
      "FROM households WHERE id = ?",
      id));
}

std::optional<HouseholdId> OutreachStore::household_named(EventId event, const std::string& roster_id) const {
  return database.value<HouseholdId>("SELECT id FROM households WHERE event_id = ? AND roster_id = ?", event,
                                     roster_id);
}

void OutreachStore::add(const HouseholdNotice& notice) {
  write_notice(database, notice);
  add_to_counts(notice, 1);
}

void OutreachStore::change(const HouseholdNotice& before, const HouseholdNotice& after) {
  if (before.state != after.state && !may_move(before.state, after.state))
    throw std::logic_error(
        fmt::format("a notice cannot go from {} to {}", name_of(before.state), name_of(after.state)));
  write_notice(database, after);
  const auto counted_as = [](const HouseholdNotice& notice) {
    return std::tuple(notice.state, notice.reason, notice.contact, notice.calls);
  };
  if (counted_as(before) == counted_as(after)) return;
  add_to_counts(before, -1);
  add_to_counts(after, 1);
}

void OutreachStore::add_to_counts(const HouseholdNotice& notice, int sign) {
  database.run(
      "INSERT INTO notice_counts (event_id, stage, state, reason, contact, households, calls) "
      "VALUES (?, ?, ?, ?, ?, ?, ?) "
      "ON CONFLICT (event_id, stage, state, reason, contact) "
      "DO UPDATE SET households = notice_counts.households + excluded.households, "
      "calls = notice_counts.calls + excluded.calls",
      notice.event, notice.stage, notice.state, notice.reason, notice.contact, sign, sign * notice.calls);
}

std::optional<HouseholdNotice> OutreachStore::find_notice(EventId event, NoticeStage stage,
                                                          HouseholdId household) const {
  return first_of(notices_where(database, "household_id = ?", event, stage, household));
}

std::vector<HouseholdNotice> OutreachStore::notices(EventId event, NoticeStage stage,
                                                    std::span<const State> states, HouseholdId after,
                                                    int most) const {
  if (states.empty())
    return notices_where(database, "household_id > ? ORDER BY household_id LIMIT ?", event, stage, after,
                         most);
  // The ids alone come from the index by state, however rare the state is.
  std::vector<HouseholdId> ids;
  for (const State state : states) {
    std::ranges::copy(
        database.column<HouseholdId>("SELECT household_id FROM notices "
                                     "WHERE event_id = ? AND stage = ? AND state = ? AND household_id > ? "
                                     "ORDER BY household_id LIMIT ?",
                                     event, stage, state, after, most),
        std::back_inserter(ids));
  }
  std::ranges::sort(ids);
  ids.resize(std::min<std::size_t>(ids.size(), most));
  std::vector<HouseholdNotice> found;
  found.reserve(ids.size());
  for (const HouseholdId id : ids) found.push_back(*find_notice(event, stage, id));
  return found;
}

std::vector<HouseholdId> OutreachStore::sample(EventId event, NoticeStage stage, State state,
                                               std::int64_t stride) const {
  return database.column<HouseholdId>(
      "SELECT household_id FROM notices "
      "WHERE event_id = ? AND stage = ? AND state = ? AND household_id % ? = 0",
      event, stage, state, stride);
}

std::vector<NoticeCount> OutreachStore::counts(EventId event, NoticeStage stage) const {
  return database.structs<NoticeCount, State, Reason, Contact, std::int64_t, std::int64_t>(
      "SELECT state, reason, contact, households, calls FROM notice_counts "
      "WHERE event_id = ? AND stage = ? AND households > 0",
      event, stage);
}

std::int64_t OutreachStore::count(EventId event, NoticeStage stage, std::span<const State> states) const {
  std::int64_t total = 0;
  for (const NoticeCount& alike : counts(event, stage)) {
    if (states.empty() || std::ranges::count(states, alike.state) > 0) total += alike.households;
  }
  return total;
}

}  // namespace readback::outreach
