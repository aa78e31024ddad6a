#pragma once

#include <string>
#include <string_view>

namespace readback {

// What stands in for words that say that somebody's life is at risk.
inline constexpr std::string_view danger_mark = "[danger]";

// `text` with "[health]" for each condition, medicine and device that it names, in any of our languages.
std::string without_health_words(std::string text);

// With "[danger]" for what a caller says in any other emergency, such as a fire or an overdose.
std::string without_emergency_words(std::string text);

// Whether `text` has a phrase from one of the lists in health/, which is named without its ".txt".
bool mentions(std::string_view text, std::string_view list);

}  // namespace readback
