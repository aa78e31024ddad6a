#pragma once

#include "engine/casework.hpp"
#include "outreach/playbook.hpp"
#include "outreach/settings.hpp"
#include "outreach/store.hpp"

namespace readback::outreach {

inline constexpr const char* notices_job = "safety notices";
inline constexpr const char* stock_job = "stock enquiries";

// What everything that changes an event works with. Only inside a transaction.
class Outreach {
 public:
  // Pages a ladder with an alert's fields, and returns the incident.
  using Page = std::function<std::string(const Json& alert)>;

  Outreach(Database& database, Casework& open_casework, const OutreachSettings& its_settings,
           const Clock& its_clock, Page pager)
      : store(database),
        casework(open_casework),
        settings(its_settings),
        clock(its_clock),
        page(std::move(pager)) {}

  Course course_of(const StoredEvent& event, const HouseholdNotice& notice) const;
  // A notice as it begins, or begins again, given only its household's row and the time.
  void begin(HouseholdNotice& notice, const Household& household, const StoredEvent& event) const;

  // Stores a change, on record, and returns what its case must now do.
  Decision note(const HouseholdNotice& before, const HouseholdNotice& after);
  // The same for a change that does not come from its own case.
  void change(const HouseholdNotice& before, const HouseholdNotice& after);
  // A case of `job` that belongs to the event.
  Case open_case(const char* job, EventId event);
  // No call goes out for a few minutes.
  void hold(EventId event, const std::string& trouble);

  OutreachStore store;
  Casework& casework;
  const OutreachSettings& settings;
  const Clock& clock;
  const Page page;
  bool out_of_budget = false;  // This run has been.
};

// How the ids of an event's cases and lanes start. It stands for a case in the event's own records.
std::string family_of(EventId event);
std::optional<EventId> event_of_case(const std::string& case_id);
std::string lane_of(EventId event, NoticeStage stage);

// "household:12", and "household:12:alternate" for its other number.
std::string person_id_of(HouseholdId household, Number number = Number::primary);
// The household or the provider whom an id of ours stands for.
std::optional<Person> outreach_person(Database& database, const OutreachSettings& settings,
                                      const std::string& id);
inline constexpr std::string_view provider_prefix = "provider:";

}  // namespace readback::outreach
