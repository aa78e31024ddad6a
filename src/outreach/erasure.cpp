#include "outreach/erasure.hpp"

#include <set>
#include "outreach/actions.hpp"

namespace readback::outreach {

namespace {

std::string erased_id(const std::string& hash) { return "erased-" + hash.substr(0, 16); }

}  // namespace

bool was_erased(const OutreachStore& store, EventId event, const std::string& roster_id) {
  const std::string hash = Contacts(store.database).hash_of(roster_id);
  return !hash.empty() && store.household_named(event, erased_id(hash));
}

std::int64_t erase_evidence_before(Database& database, Instant time) {
  return database.run(
      "UPDATE notices SET evidence = '(erased)' "
      "WHERE evidence <> '' AND evidence <> '(erased)' "
      "AND event_id IN (SELECT event_id FROM outreach_stages GROUP BY event_id HAVING MAX(closes_at) < ?)",
      time);
}

std::optional<Erased> erase_household(Outreach& outreach, Recordings& recordings, const People& people,
                                      HouseholdId id, const std::string& by) {
  Database& database = outreach.store.database;
  const Household household = outreach.store.household(id);
  const std::array numbers{std::pair{Number::primary, household.contact},
                           std::pair{Number::alternate, household.alternate}};
  for (const auto& [number, contact] : numbers) {
    if (contact && is_on_a_call(outreach.casework, *contact, outreach.clock.now())) return std::nullopt;
  }
  for (const StoredStage& stage : outreach.store.event(household.event).stages) {
    const auto notice = outreach.store.find_notice(household.event, stage.stage, id);
    if (notice && stage.due && !has_heard(notice->state)) act_on(outreach, *notice, {Action::remove, by});
    database.run(
        "UPDATE notices SET evidence = '(erased)' "
        "WHERE event_id = ? AND stage = ? AND household_id = ? AND evidence <> ''",
        household.event, stage.stage, id);
  }
  database.run("DELETE FROM help_requests WHERE household_id = ?", id);
  database.run(
      "UPDATE households SET roster_id = ?, name = '', contact_id = NULL, alternate_id = NULL, "
      "address = '', fault = 'erased', amended = 1 "
      "WHERE id = ?",
      household.is_erased() ? household.roster_id
                            : erased_id(Contacts(database).hash_for_erasure(household.roster_id)),
      id);
  Erased all;
  for (const auto& [number, contact] : numbers) {
    const Erased erased =
        erase_words_of(person_id_of(id, number), contact, database, outreach.casework, recordings);
    all = {all.records + erased.records, all.recordings + erased.recordings};
  }
  Contacts contacts(database);
  for (const auto contact : std::set{household.contact, household.alternate}) {
    if (contact && people.holder_of(contacts.number(*contact)) == nullptr)
      contacts.forget_if_unused(*contact);
  }
  outreach.casework.record("",
                           {.type = "household.erased", .data = {{"person", person_id_of(id)}, {"by", by}}});
  return all;
}

std::vector<HouseholdId> households_on(Database& database, ContactId contact) {
  return database.column<HouseholdId>(
      "SELECT id FROM households WHERE contact_id = ? UNION SELECT id FROM households WHERE alternate_id = ?",
      contact, contact);
}

std::vector<HouseholdId> households_over_before(Database& database, Instant time) {
  std::vector<HouseholdId> found;
  for (const EventId event : database.column<EventId>(
           "SELECT event_id FROM outreach_stages GROUP BY event_id HAVING MAX(closes_at) < ?", time)) {
    found = database.column<HouseholdId>(
        "SELECT id FROM households WHERE event_id = ? AND fault <> 'erased' LIMIT 50", event);
    if (!found.empty()) break;
  }
  return found;
}

}  // namespace readback::outreach
