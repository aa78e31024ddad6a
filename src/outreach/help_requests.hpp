#pragma once

#include "calls/help.hpp"
#include "outreach/outreach.hpp"

namespace readback::outreach {

struct HelpRequest {
  HouseholdId household = 0;
  EventId event = 0;
  HelpKind kind = HelpKind::unstated;
  Urgency urgency = Urgency::unstated;
  bool may_contact_provider = false;
  bool danger = false;
  Instant asked_at;
  std::optional<std::string> handled_by;
  std::optional<std::string> incident;
  std::optional<std::string> stock_case;
};

// The table of requests for help: one for each household at most.
class HelpRequests {
 public:
  struct Counts {
    std::int64_t all = 0;
    std::int64_t open = 0;
    std::int64_t in_danger = 0;  // Of the open ones.
  };

  explicit HelpRequests(Database& database) : database_(database) {}

  void save(const HelpRequest& request);
  std::optional<HelpRequest> find(HouseholdId household) const;
  // The open ones first, and among them danger.
  std::vector<HelpRequest> of_event(EventId event, std::int64_t skip, int most) const;
  Counts count(EventId event) const;
  std::vector<std::string> incidents(EventId event) const;

 private:
  Database& database_;
};

// Stores it, tells the operator, and pages for danger if a ladder is set for that.
void take_help_request(Outreach& outreach, const HouseholdNotice& notice, const Help& help);

void mark_as_handled(Outreach& outreach, HelpRequest request, const std::string& by);

}  // namespace readback::outreach
