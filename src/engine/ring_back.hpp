#pragma once

#include <optional>
#include <string>

#include "engine/parts.hpp"

namespace readback {

struct RingBack {
  Intent intent;
  bool more_waiting = false;  // Another call of ours waits for their answer too.
};

// For a person who rings our number: commits an intent for the call that they missed, with `call_id` under
// way at `carrier`. Nothing when we have not rung them lately. Only inside a transaction.
std::optional<RingBack> take_ring_back(const EngineParts& parts, const PhoneNumber& number,
                                       const std::string& carrier, const std::string& call_id);

}  // namespace readback
