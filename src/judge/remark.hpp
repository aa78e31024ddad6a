#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace readback {

// What a recipient may ask of the agent.
enum class Request : std::uint8_t { who, when, where, wait, repeat };
constexpr auto names_of(Request /*tag*/) { return std::array{"who", "when", "where", "wait", "repeat"}; }

// The recipient's latest reply by itself, for an agent that must choose its next words. It confirms nothing:
// only a `Reading` of the whole call does.
struct Remark {
  bool agrees = false;    // A yes with nothing against it.
  bool says_yes = false;  // Whatever else they said.
  bool denies = false;
  bool asks = false;  // Any question.
  bool from_screener = false;
  bool from_household = false;
  std::optional<Request> request;
};

}  // namespace readback
