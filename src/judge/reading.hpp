#pragma once

#include <cctz/civil_time.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"

namespace readback {

enum class Ask { ownership, receipt, booking };
constexpr auto names_of(Ask /*tag*/) { return std::array{"ownership", "receipt", "booking"}; }

// What the recipient was asked.
struct Question {
  Ask ask = Ask::ownership;
  std::string name;                        // Who was meant to answer. May be empty.
  std::optional<cctz::civil_minute> now;   // Booking only: the local time of the call.
  std::optional<cctz::civil_minute> slot;  // Booking only: the time on offer.
  bool slot_is_new = false;  // They do not have it yet, so to keep their appointment is to turn it down.
};

enum class Outcome { yes, no, callback, moved, reschedule, voicemail, wrong_person, unclear };
constexpr auto names_of(Outcome /*tag*/) {
  return std::array{"yes", "no", "callback", "moved", "reschedule", "voicemail", "wrong_person", "unclear"};
}

// The outcomes that only the recipient's own words may give.
constexpr bool confirms(Outcome outcome) { return outcome == Outcome::yes || outcome == Outcome::moved; }

enum class Role {
  identity,
  commitment,
  eta,
  refusal,
  callback,
  time,
  opt_out,
  machine,
  wrong_person,
  doubt,
  no_offers
};
constexpr auto names_of(Role /*tag*/) {
  return std::array{"identity", "commitment", "eta",          "refusal", "callback", "time",
                    "opt_out",  "machine",    "wrong_person", "doubt",   "no_offers"};
}

// Words that stand verbatim in one turn of the recipient.
struct Quote {
  std::size_t turn = 0;
  std::string text;
  Role role = Role::doubt;
};

struct Reading {
  bool quotes(Role role) const { return std::ranges::count(evidence, role, &Quote::role) > 0; }

  Outcome outcome = Outcome::unclear;
  std::optional<int> minutes;            // The ETA of a yes, or the delay of a callback.
  std::optional<cctz::civil_minute> at;  // Of a move, and of a yes to a question that had no slot.

  bool opt_out = false;
  std::string reason;  // One line for an operator.
  std::vector<Quote> evidence;
};

}  // namespace readback
