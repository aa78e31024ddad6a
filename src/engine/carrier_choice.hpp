#pragma once

#include <string>
#include <vector>

#include "carriers/carrier_settings.hpp"
#include "engine/job.hpp"

namespace readback {

// Which carrier places a call, and when another takes over. Pure.

struct PassedOver {
  std::string carrier;
  std::string reason;
};
READBACK_JSON_MEMBERS(PassedOver, carrier, reason)

struct CarrierChoice {
  std::string carrier;
  std::vector<PassedOver> passed_over;  // Those that the plan lists before it.
  bool has_fallback = false;
};

// The first of the plan's that is known to reach the person and has not failed the case. What is known of a
// carrier's reach may be stale, so the others are still tried, last.
CarrierChoice choose_carrier(const CallPlan& plan, const Case& work, const CarrierSettings& settings);

// Notes that `failure.carrier` never rang the person, and returns the fault as the playbook must see it.
event::Fault note_failure(Case& work, CarrierFailure failure, event::Fault fault, bool has_fallback);

// Every carrier may be tried again for the person's next call.
void forget_failures(Case& work, const std::string& person);

}  // namespace readback
