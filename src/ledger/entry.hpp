#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "ledger/attempt.hpp"
#include "ledger/second_look.hpp"
#include "ledger/verdict.hpp"

namespace readback {

// What one ledger record says. docs/ledger.md gives the format.
struct Entry {
  std::string type;
  Json data = Json::object();
  // Names, words and requests: chained as a salted hash, so that they can be erased. Null for none.
  Json personal;
  std::string person;  // Whose they are.
};

// The records that verification understands. It checks only the chain of the others.
namespace record_type {
inline constexpr const char* ledger_opened = "ledger.opened";
inline constexpr const char* ledger_erased = "ledger.erased";
inline constexpr const char* key_changed = "ledger.key_changed";
inline constexpr const char* restored = "ledger.restored";
inline constexpr const char* rules = "case.rules";
inline constexpr const char* resolved = "case.resolved";
inline constexpr const char* verdict = "case.verdict";
inline constexpr const char* intent = "call.intent";
inline constexpr const char* attempt = "call.attempt";
inline constexpr const char* second_look = "call.second_look";
inline constexpr const char* confirmed_by_hand = "case.confirmed_by_hand";
inline constexpr const char* reopened = "case.reopened";
}  // namespace record_type

inline constexpr int ledger_format = 1;

READBACK_JSON_MEMBERS(Terms, ask, least_minutes, most_minutes, now, slot, slot_is_new)
READBACK_JSON_MEMBERS(Claim, outcome, minutes, at, confidence)
READBACK_JSON_MEMBERS(Verdict, standing, owner, eta_minutes, by_hand)
READBACK_JSON_MEMBERS(Check, result, reason)
READBACK_JSON_MEMBERS(SourceLook, source, same_call, same_acknowledgement)
READBACK_JSON_MEMBERS(Tally::Try, intent, person, result, minutes)
READBACK_JSON_MEMBERS(Tally, decline_is_final, resolved, tries)

// `name` is whom the call was meant for.
Entry attempt_entry(const Attempt& attempt, const Finding& finding, const std::string& name);
Entry verdict_entry(const Verdict& verdict);

}  // namespace readback
