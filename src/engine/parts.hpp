#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "carriers/carrier.hpp"
#include "carriers/carrier_set.hpp"
#include "engine/carrier_choice.hpp"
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
  const CarrierSet& carriers;
  Budget budget;
  std::string run_id;  // This engine's alone.
  std::string lease_owner = run_id;
  // With a scope, it rings for those cases only and keeps no watches. It still reads other calls' results.
  std::optional<std::set<std::string>> scope;
  std::string family;  // Unless it is empty, the scope also has the cases whose ids start with it.

  bool may_dial_for(const std::string& case_id) const {
    return !scope || scope->contains(case_id) || (!family.empty() && case_id.starts_with(family));
  }
  CallPolicy policy_for(const Intent& intent) const {
    return casework.job_named(intent.job).policy_for(casework.get(intent.covers.front().case_id));
  }
  CarrierLimits limits_of(const Intent& intent) const { return carriers.at(intent.carrier).limits(); }
  std::optional<Person> person_of(const Intent& intent) const {
    return casework.job_named(intent.job).person(intent.person);
  }
  Guards guards() const {
    return {database, people, [this](const Intent& intent) { return person_of(intent); }, budget, run_id};
  }
};

// One step's progress.
struct Round {
  void again_by(Instant time) { again = std::min(again, time); }

  Instant now;
  Instant again = never;
  std::vector<Intent> to_send;
};

// The three steps that make an intent. The caller sets its covers and terms after the first.
Intent new_intent(const EngineParts& parts, const Case& work, int step, const Person& person,
                  const std::string& carrier);
void write_request(const EngineParts& parts, Intent& intent, const std::vector<Case>& covered,
                   const Person& person);
void commit_intent(const EngineParts& parts, const Intent& intent, std::vector<Case>& covered,
                   const Person& person, const std::vector<PassedOver>& passed_over);

CallTicket ticket_for(const EngineParts& parts, const Intent& intent);

// Takes the lease on `intent` for its next errand, which is sent once the round commits. The caller saves it.
void lease_intent(const EngineParts& parts, Intent& intent, Round& round);

// Commits an intent for each call that is wanted and that the guards allow.
void start_calls(const EngineParts& parts, Round& round);

}  // namespace readback
