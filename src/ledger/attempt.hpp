#pragma once

#include <optional>
#include <string>

#include "base/time.hpp"
#include "calls/help.hpp"
#include "calls/reach.hpp"
#include "calls/transcript.hpp"
#include "judge/reading.hpp"

namespace readback {

// What an answer must meet. Fixed before the call is placed.
struct Terms {
  Ask ask = Ask::ownership;
  int least_minutes = 1;
  int most_minutes = 120;
  // For a booking, on the recipient's clock: when the call was placed, and the time that it is about.
  std::optional<cctz::civil_minute> now;
  std::optional<cctz::civil_minute> slot;
  bool slot_is_new = false;

  bool allows(int minutes) const { return minutes >= least_minutes && minutes <= most_minutes; }
  bool operator==(const Terms&) const = default;
};

inline Question question_of(const Terms& terms, const std::string& name) {
  return {terms.ask, name, terms.now, terms.slot, terms.slot_is_new};
}

enum class Confidence { high, medium, low };
constexpr auto names_of(Confidence /*tag*/) { return std::array{"high", "medium", "low"}; }

// What the carrier says that the recipient answered.
struct Claim {
  Outcome outcome = Outcome::unclear;
  int minutes = 0;
  std::optional<cctz::civil_minute> at;
  std::optional<Confidence> confidence;  // Only of a receipt.

  bool operator==(const Claim&) const = default;
};

// What came of one intent. An intent whose result was unknown may get a second, late one.
struct Attempt {
  std::string intent;
  std::string person;
  int step = 0;
  Terms terms;
  Reach reach = Reach::unknown;
  std::string trouble;  // What went wrong with the call or its claim, if anything did.
  std::optional<Duration> duration;
  std::optional<Claim> claim;
  Transcript transcript;
  Reading reading;
  // The agent's words, when it told the recipient that their answer was recorded.
  std::string assurance;
  bool late = false;
  // False when the call was for several cases, and the agent left this one out.
  bool named = true;
  std::optional<Help> help;  // It stays out of the ledger, whose data cannot be erased.
};

// The time that the judge read a booking's recipient as agreeing to. Nothing when they agreed to none.
inline std::optional<cctz::civil_minute> time_agreed(const Reading& reading, const Terms& terms) {
  if (!confirms(reading.outcome)) return std::nullopt;
  return reading.at ? reading.at : terms.slot;
}

}  // namespace readback
