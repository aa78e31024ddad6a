#pragma once

#include "base/json.hpp"

namespace readback {

enum class HelpKind { unstated, backup_power, supplies, transport, other };
constexpr auto names_of(HelpKind /*tag*/) {
  return std::array{"unstated", "backup_power", "supplies", "transport", "other"};
}

enum class Urgency { unstated, today, before_shutoff };
constexpr auto names_of(Urgency /*tag*/) { return std::array{"unstated", "today", "before_shutoff"}; }

// All that is kept of a request for help.
struct Help {
  HelpKind kind = HelpKind::unstated;
  Urgency urgency = Urgency::unstated;
  bool may_contact_provider = false;
  bool danger = false;
};
READBACK_JSON_MEMBERS(Help, kind, urgency, may_contact_provider, danger)

}  // namespace readback
