#include "engine/carrier_choice.hpp"

#include <algorithm>

namespace readback {

CarrierChoice choose_carrier(const CallPlan& plan, const Case& work, const CarrierSettings& settings) {
  if (!plan.person || plan.carriers.size() == 1) return {plan.carriers.front()};
  enum Rank { ready, was_down, out_of_reach, has_failed };
  std::vector<Rank> ranks;
  std::vector<PassedOver> all;
  for (const std::string& carrier : plan.carriers) {
    PassedOver& option = all.emplace_back(PassedOver{carrier, settings.obstacle(carrier, *plan.person)});
    Rank& rank = ranks.emplace_back(option.reason.empty() ? ready : out_of_reach);
    for (const CarrierFailure& failure : work.carrier_failures) {
      const Rank after = failure.person == plan.person->id ? has_failed
                         : failure.carrier_wide            ? was_down
                                                           : ready;
      if (failure.carrier != carrier || after <= rank) continue;
      rank = after;
      option.reason = failure.reason;
    }
  }
  const auto best = std::ranges::min_element(ranks) - ranks.begin();
  return {.carrier = plan.carriers[best],
          .passed_over = {all.begin(), all.begin() + best},
          .has_fallback = std::ssize(ranks) - std::ranges::count(ranks, has_failed) > 1};
}

event::Fault note_failure(Case& work, CarrierFailure failure, event::Fault fault, bool has_fallback) {
  if (has_fallback) {
    std::erase_if(work.carrier_failures,
                  [&](const CarrierFailure& old) { return old.carrier == failure.carrier; });
    work.carrier_failures.push_back(std::move(failure));
    return event::Fault::rerouted;
  }
  // A carrier that only turned this call down may yet ring the next person.
  const bool one_works = std::ranges::any_of(work.carrier_failures, [&](const CarrierFailure& earlier) {
    return earlier.person == failure.person && !earlier.carrier_wide;
  });
  forget_failures(work, failure.person);
  return fault == event::Fault::whole_carrier && one_works ? event::Fault::passing : fault;
}

void forget_failures(Case& work, const std::string& person) {
  std::erase_if(work.carrier_failures, [&](const CarrierFailure& failure) {
    return failure.person == person && !failure.carrier_wide;
  });
  for (CarrierFailure& failure : work.carrier_failures) {
    if (failure.person == person) failure.person.clear();
  }
}

}  // namespace readback
