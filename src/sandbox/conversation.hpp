#pragma once

#include "calls/script.hpp"
#include "judge/judge.hpp"
#include "sandbox/scripted_people.hpp"

namespace readback {

struct PlayedCall {
  Transcript transcript;  // As speech recognition gives it.
  Claim claim;
  std::optional<Help> help;
};

// Plays CALL-E's agent, following `script`, against a scripted person. `script.locale` is empty when the
// request gave none.
PlayedCall converse(const Script& script, const Terms& terms, const Person& person, const ScriptedCall& call,
                    const Judge& judge);

}  // namespace readback
