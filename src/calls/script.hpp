#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace readback {

// Stands in the read-back for the minutes that the person gave.
inline constexpr std::string_view minutes_slot = "<minutes>";

// One call's conversation, in the words that will be spoken and in their order.
struct Script {
  std::string locale;
  std::string opening;   // Who calls, that it is an AI, and that it may be recorded.
  std::string identity;  // Asks for the right person.
  std::string message;   // For the right person only.
  std::string question;
  std::string minutes_question;
  std::string read_back;
  std::string closing;
  std::string no_details;  // All that a mailbox or another person hears.
};

// The languages in which a call can open: "en", "es", "fr".
std::vector<std::string> script_languages();

// "es" for "es-MX".
std::string language_of(std::string_view locale);

// A script with the lines that every call has and no job can change. `locale` must be in one of
// `script_languages`.
Script begin_script(const std::string& locale, const std::string& caller, const std::string& name);

}  // namespace readback
