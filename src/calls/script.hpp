#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "calls/text_template.hpp"

namespace readback {

// Stands in the read-back for the minutes that the person gave.
inline constexpr std::string_view minutes_slot = "<minutes>";

// And for the time that they agreed to.
inline constexpr std::string_view time_slot = "<time>";

struct SpokenTime {
  cctz::civil_minute at;
  std::string words;
};
READBACK_JSON_MEMBERS(SpokenTime, at, words)

// One call's conversation, in the words that will be spoken and in their order.
struct Script {
  std::string locale;
  std::string caller;
  std::string name;  // Who is meant to answer.

  std::string opening;   // Who calls, that it is an AI, and that it may be recorded.
  std::string identity;  // Asks for the right person.
  std::string message;   // For the right person only.
  std::string question;
  std::string minutes_question;
  std::string read_back;
  std::string closing;
  std::string no_details;  // All that a mailbox or another person hears.

  // Said only on request. Empty when there is no such fact.
  std::string who;
  std::string when;
  std::string where;

  // For a booking. With no `question`, it starts by asking what suits.
  std::optional<SpokenTime> slot;  // The time that `question` is about.
  std::vector<SpokenTime> offers;  // Other times that are free.
  std::string wish_question;
  std::string offer_question;
  std::string refusal_read_back;  // Where a no cancels something.

  // For a safety notice.
  std::string help_question;  // Follows the read-back, unless it is empty.
  std::string danger_advice;
};

READBACK_JSON_MEMBERS(Script, locale, caller, name, opening, identity, message, question, minutes_question,
                      read_back, closing, no_details, who, when, where, slot, offers, wish_question,
                      offer_question, refusal_read_back, help_question, danger_advice)

std::string read_back_with(const Script& script, int minutes);

// The languages in which a call can open: "en", "es", "fr".
std::vector<std::string> script_languages();

// "es" for "es-MX".
std::string language_of(std::string_view locale);

// A script with the lines that every call has and no job can change. `locale` must be in one of
// `script_languages`.
Script begin_script(const std::string& locale, const std::string& caller, const std::string& name);

// One of the lines in courtesies/, in the script's language.
std::string courtesy(const Script& script, std::string_view name, Facts facts = {});

}  // namespace readback
