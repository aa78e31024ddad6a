#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "carriers/carrier.hpp"
#include "engine/casework.hpp"
#include "engine/guards.hpp"
#include "judge/judge.hpp"

namespace readback {

// What the engine's stages work with.
struct EngineParts {
  Database& database;
  Casework& casework;
  const Clock& clock;
  const People& people;
  const Judge& judge;
  std::map<std::string, Carrier*> carriers;
  Budget budget;
  std::string run_id;  // This engine's alone.
  // With a scope, it rings for those cases only and keeps no watches. It still reads other calls' results.
  std::optional<std::set<std::string>> scope;

  bool may_dial_for(const std::string& case_id) const { return !scope || scope->contains(case_id); }
  const CarrierLimits& limits_of(const Intent& intent) const { return carriers.at(intent.carrier)->limits(); }
  Guards guards() const { return {database, people, budget, run_id}; }
};

// One step's progress.
struct Round {
  void again_by(Instant time) { again = std::min(again, time); }

  Instant now;
  Instant again = never;
  std::vector<Intent> to_send;
};

// Takes the lease on `intent` for its next errand, which is sent once the round commits. The caller saves it.
void lease_intent(const EngineParts& parts, Intent& intent, Round& round);

// Commits an intent for each call that is wanted and that the guards allow.
void start_calls(const EngineParts& parts, Round& round);

}  // namespace readback
