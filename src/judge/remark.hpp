#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "language/when.hpp"

namespace readback {

// What a recipient may ask of the agent.
enum class Request : std::uint8_t { who, when, where, wait, repeat };
constexpr auto names_of(Request /*tag*/) { return std::array{"who", "when", "where", "wait", "repeat"}; }

// The recipient's latest reply by itself, for an agent that must choose its next words. It confirms nothing:
// only a `Reading` of the whole call does.
struct Remark {
  bool agrees = false;    // A yes, and nothing that could qualify it.
  bool says_yes = false;  // Whatever else they said.
  bool says_no = false;
  bool denies = false;
  bool cancels = false;
  bool will_come = false;
  bool hesitates = false;      // A hedge, a condition, a pause, or a hello down a bad line.
  bool wants_another = false;  // Day or time.
  bool asks_callback = false;
  bool asks = false;      // Any question.
  bool is_brief = false;  // It only says who they are, with none of a greeting's other words.
  bool says_name = false;
  bool from_screener = false;
  bool from_household = false;
  bool from_another = false;  // A machine, or somebody else, by their own words.
  std::optional<Request> request;
  std::vector<When> times;      // The days and times that they named.
  std::vector<When> ruled_out;  // Those of them that do not suit.
};

}  // namespace readback
