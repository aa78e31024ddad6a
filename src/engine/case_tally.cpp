#include "engine/case_tally.hpp"

#include "base/variants.hpp"

namespace readback {

void keep_tally(Case& work, const Event& event, Decision& decision) {
  Tally tally;
  read_member(work.state, "tally", tally);
  match(
      event, [&](const event::Dialled& call) { tally.add_intent(call.intent, call.person); },
      [&](const event::Attempted& ended) { tally.add_result(ended.attempt, ended.result); },
      [&](const event::SecondLook& look) {
        if (look.result == Agreement::contradicted) tally.contradict(look.intent);
      },
      [](const auto& /*other*/) {});
  work.state["tally"] = tally;
  const auto verdict = tally.verdict();
  if (verdict && (decision.next.at_rest() || verdict->owner) &&
      Json(*verdict) != member(work.state, "verdict")) {
    work.state["verdict"] = *verdict;
    decision.records.push_back(verdict_entry(*verdict));
  }
}

}  // namespace readback
