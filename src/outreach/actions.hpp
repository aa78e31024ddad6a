#pragma once

#include "outreach/outreach.hpp"

// What an operator may do about one household.
namespace readback::outreach {

enum class Action { confirm, retry, send_visit, approve_visit, record_visit, remove };
constexpr auto names_of(Action /*tag*/) {
  return std::array{"confirm", "retry", "send_visit", "approve_visit", "record_visit", "remove"};
}

struct Deed {
  Action action = Action::confirm;
  std::string by;
  std::string note;
  std::optional<VisitResult> result;
};

std::vector<Action> actions_allowed(const StoredEvent& event, const HouseholdNotice& notice, Instant now);

// False when its state does not allow it. Throws BadInput when the deed lacks what it needs.
bool act_on(Outreach& outreach, const HouseholdNotice& notice, const Deed& deed);

}  // namespace readback::outreach
