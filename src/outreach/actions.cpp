#include "outreach/actions.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "language/health.hpp"
#include "language/redaction.hpp"

namespace readback::outreach {
namespace {

State state_after(Action action, std::optional<VisitResult> result = std::nullopt) {
  if (result == VisitResult::informed && action == Action::record_visit) return State::informed_at_door;
  constexpr std::array states{State::confirmed_by_operator, State::waiting,      State::visit_prepared,
                              State::visit_approved,        State::visit_failed, State::removed};
  return states.at(static_cast<std::size_t>(action));
}

bool is_allowed(Action action, const StoredEvent& event, const HouseholdNotice& notice, Instant now) {
  if (!may_move(notice.state, state_after(action))) return false;
  if (action == Action::send_visit)
    return event.leads_to_visits(notice.stage) && notice.state != State::removed &&
           notice.state != State::calling;
  if (action != Action::retry) return true;
  constexpr std::array never_again{Reason::wrong_number, Reason::refused, Reason::do_not_call,
                                   Reason::language, Reason::bad_row};
  return event.takes_calls(notice.stage, now) && !notice.case_id.empty() && notice.state != State::calling &&
         notice.state != State::removed && std::ranges::count(never_again, notice.reason) == 0;
}

void apply_deed(Outreach& outreach, const HouseholdNotice& before, const Deed& deed) {
  HouseholdNotice notice = before;
  notice.state = state_after(deed.action, deed.result);
  if (notice.state == before.state || !may_move(before.state, notice.state)) return;
  notice.by = NumberMask().apply(redact(one_line(deed.by, 100)));
  notice.evidence = without_health_words(NumberMask().apply(redact(one_line(deed.note, 500))));
  if (has_heard(notice.state) && !ends_calling(notice.reason)) notice.reason = Reason::none;
  if (deed.action == Action::send_visit && before.state == State::confirmed)
    notice.reason = Reason::unconfirmed;
  if (deed.action == Action::retry)
    std::tie(notice.due, notice.rung) = std::pair(outreach.clock.now(), std::max(notice.rung, 0));
  if (deed.action == Action::approve_visit) notice.approved_by = notice.by;
  if (deed.action == Action::record_visit) notice.visit_result = deed.result;
  outreach.change(before, notice);
}

}  // namespace

std::vector<Action> actions_allowed(const StoredEvent& event, const HouseholdNotice& notice, Instant now) {
  std::vector<Action> actions;
  for (const char* name : names_of(Action{})) {
    if (const Action action = *from_name<Action>(name); is_allowed(action, event, notice, now))
      actions.push_back(action);
  }
  return actions;
}

bool act_on(Outreach& outreach, const HouseholdNotice& notice, const Deed& deed) {
  if (search_key(deed.by).empty()) throw BadInput("by: must name the person who does this");
  if (deed.action == Action::confirm && search_key(deed.note).empty())
    throw BadInput("note: must cite the evidence, such as who said what, and when");
  if (deed.action == Action::record_visit && !deed.result) throw BadInput("result: is missing");
  const StoredEvent event = outreach.store.event(notice.event);
  if (!is_allowed(deed.action, event, notice, outreach.clock.now())) return false;
  for (const StoredStage& stage : event.stages) {
    // To have heard a later warning is to have heard of the event.
    const bool carries_over =
        deed.action == Action::confirm && notice.stage == NoticeStage::imminent && stage.stage < notice.stage;
    if (stage.stage != notice.stage && deed.action != Action::remove && !carries_over) continue;
    if (const auto known = outreach.store.find_notice(event.id, stage.stage, notice.household))
      apply_deed(outreach, *known, deed);
  }
  return true;
}

}  // namespace readback::outreach
