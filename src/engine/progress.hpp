#pragma once

#include <optional>
#include <string>

#include "carriers/carrier.hpp"
#include "engine/intent.hpp"
#include "engine/job.hpp"

// How an intent moves on. Pure.
namespace readback {

// What its case must now be told.
struct Conclusion {
  report::Ended call;
  event::Fault fault = event::Fault::passing;
  bool late = false;  // It was told "unknown" before.
};

// Applies the carrier's answer to the intent's errand. `needed` is whether its case still wants calls.
std::optional<Conclusion> advance(Intent& intent, const Report& report, const CarrierLimits& limits,
                                  bool needed, Instant now);

// False once a create may have made a call, at a carrier that would make another.
inline bool may_create(const Intent& intent, const CarrierLimits& limits) {
  return intent.call_id.empty() && (intent.open_sends == 0 || limits.resend_window > 0s);
}

// Gives up an intent whose create may not be sent again.
std::optional<Conclusion> withdraw(Intent& intent, const std::string& reason, event::Fault fault);

}  // namespace readback
