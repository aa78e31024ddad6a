#pragma once

#include <memory>
#include <span>

#include "outreach/event.hpp"
#include "people/contacts.hpp"
#include "store/database.hpp"

namespace readback::outreach {

struct StoredStage {
  NoticeStage stage = NoticeStage::advance;
  Instant opens;
  Instant closes;
  HouseholdId spread_through = 0;
  HouseholdId fed_through = 0;
  std::optional<Instant> due;  // Nothing once it is over.
};

// An event that has been started.
struct StoredEvent {
  const StoredStage* find(NoticeStage stage) const;
  // The newest that has opened, or else the first.
  NoticeStage current_stage(Instant now) const;
  // Restored or cancelled, once an operator has said so.
  std::optional<NoticeStage> announced() const;
  bool takes_calls(NoticeStage stage, Instant now) const {
    return stage == current_stage(now) && now < find(stage)->closes;
  }
  bool leads_to_visits(NoticeStage stage) const { return stage == plan->first_stage() && !announced(); }

  EventId id = 0;
  std::shared_ptr<const OutreachEvent> plan;
  Instant created_at;
  Instant held_until;
  std::string trouble;
  std::vector<StoredStage> stages;  // In order.
};

struct Household {
  bool operator==(const Household&) const = default;
  bool is_erased() const { return fault == "erased"; }

  HouseholdId id = 0;
  EventId event = 0;
  std::string roster_id;
  std::string name;
  std::optional<ContactId> contact;
  std::optional<ContactId> alternate;
  std::string locale;
  std::string timezone;
  std::string address;
  std::string fault;
  bool amended = false;  // Since the event began, so the roster that began it is out of date.
};

// The notices of a stage that are alike in these three ways.
struct NoticeCount {
  State state = State::waiting;
  Reason reason = Reason::none;
  Contact contact = Contact::none;
  std::int64_t households = 0;
  std::int64_t calls = 0;
};

// The tables of events, households and notices.
class OutreachStore {
 public:
  explicit OutreachStore(Database& open_database) : database(open_database) {}

  EventId add(const OutreachEvent& event, Instant now);
  std::optional<StoredEvent> find_event(EventId id) const;
  StoredEvent event(EventId id) const { return find_event(id).value(); }
  std::optional<EventId> event_named(const std::string& key) const;
  // Newest first.
  std::vector<EventId> events_before(EventId id, int most) const;
  std::int64_t count_events() const;
  void rewrite(EventId id, const OutreachEvent& event);
  void hold(EventId id, Instant until, const std::string& trouble);
  void save(EventId id, const StoredStage& stage);
  void drop(EventId id, NoticeStage stage);
  std::vector<EventId> events_due(Instant now) const;
  Instant next_due(Instant now) const;

  // Gives a new one its id.
  void save(Household& household);
  std::optional<Household> find_household(HouseholdId id) const;
  Household household(HouseholdId id) const { return find_household(id).value(); }
  std::optional<HouseholdId> household_named(EventId event, const std::string& roster_id) const;

  void add(const HouseholdNotice& notice);
  // Throws when the table of transitions does not allow the change.
  void change(const HouseholdNotice& before, const HouseholdNotice& after);
  std::optional<HouseholdNotice> find_notice(EventId event, NoticeStage stage, HouseholdId household) const;
  // In the roster's order. With no `states`, in any.
  std::vector<HouseholdNotice> notices(EventId event, NoticeStage stage, std::span<const State> states,
                                       HouseholdId after, int most) const;
  // Those in `state` of every `stride`th household.
  std::vector<HouseholdId> sample(EventId event, NoticeStage stage, State state, std::int64_t stride) const;
  std::vector<NoticeCount> counts(EventId event, NoticeStage stage) const;
  std::int64_t count(EventId event, NoticeStage stage, std::span<const State> states) const;

  Database& database;

 private:
  void add_to_counts(const HouseholdNotice& notice, int sign);
};

}  // namespace readback::outreach
