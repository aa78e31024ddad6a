#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "base/names.hpp"
#include "ledger/attempt.hpp"

// The verdict rule. Playbooks decide by it and verification replays it, so changing what it gives for a
// recorded attempt breaks every stored ledger.
namespace readback {

enum class Result {
  acknowledged,
  declined,
  callback,
  reschedule,
  unconfirmed,
  not_named,
  wrong_person,
  voicemail,
  no_answer,
  busy,
  rejected,
  never_rang,
  unknown,
};
constexpr auto names_of(Result /*tag*/) {
  return std::array{"acknowledged", "declined",     "callback",  "reschedule", "unconfirmed",
                    "not_named",    "wrong_person", "voicemail", "no_answer",  "busy",
                    "rejected",     "never_rang",   "unknown"};
}

struct Finding {
  Result result = Result::unknown;
  std::string reason;
};

// An attempt is acknowledged only when the carrier and the judge both say yes, and the judge quotes the
// recipient's identity and commitment. A page also needs the same minutes from both, quoted and within the
// terms; a booking, the same time; a receipt needs no identity, but the carrier's high confidence.
Finding weigh(const Attempt& attempt);

enum class Standing { acknowledged, unacknowledged, declined, resolved, unknown };
constexpr auto names_of(Standing /*tag*/) {
  return std::array{"acknowledged", "unacknowledged", "declined", "resolved", "unknown"};
}

struct Verdict {
  Standing standing = Standing::unknown;
  std::optional<std::string> owner;
  std::optional<int> eta_minutes;
  bool by_hand = false;  // An operator vouches for the owner, whose own words we do not have.

  bool operator==(const Verdict&) const = default;
};

// All that a case's verdict depends on.
struct Tally {
  struct Try {
    std::string intent;  // Empty for a confirmation by hand.
    std::string person;
    Result result = Result::unknown;
    std::optional<int> minutes;
  };

  // A call is unknown from the moment that it may be sent.
  void add_intent(const std::string& intent, const std::string& person);
  void add_result(const Attempt& attempt, Result result);
  void confirm_by_hand(const std::string& person);
  // The second look takes an acknowledgement back.
  void contradict(const std::string& intent);
  // Starts afresh, except for the calls whose results may still come.
  void reopen();

  // Nothing when no phone rang and none may have: that is our failure, and no verdict on anybody.
  std::optional<Verdict> verdict() const;

  // Whether somebody took it, it is resolved, or a decline ended it.
  bool settled() const;

  bool decline_is_final = false;
  bool resolved = false;
  std::vector<Try> tries;  // In the order in which their results came, so the first owner stays the owner.
};

}  // namespace readback
