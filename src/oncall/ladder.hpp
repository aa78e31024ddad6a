#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/time.hpp"
#include "ledger/entry.hpp"

namespace readback {

enum class OnDecline { next, stop };
constexpr auto names_of(OnDecline /*tag*/) { return std::array{"next", "stop"}; }

// Whom to ring, and on what terms. An incident keeps a copy, so editing one never confuses a page under way.
struct Ladder {
  std::string id;
  std::vector<std::string> rungs;  // Each a schedule's id or a person's.
  std::vector<std::string> carriers;
  OnDecline on_decline = OnDecline::next;
  Duration time_limit = 900s;
  int repeat = 0;  // How many more times it is walked while nobody takes the incident.
  Duration repeat_after = 300s;
  Terms terms;
  std::string script;  // Empty for the built-in one.
};
READBACK_JSON_MEMBERS(Ladder, id, rungs, carriers, on_decline, time_limit, repeat, repeat_after, terms,
                      script)

}  // namespace readback
