#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/digit_runs.hpp"

namespace readback {

// A local phone number is the shortest thing worth hiding.
inline constexpr std::size_t fewest_secret_digits = 7;
inline constexpr std::string_view number_mark = "[number]";
inline constexpr std::string_view email_mark = "[email]";

// `speech` with each card, ID and phone number, in digits or in words, replaced by "[number]", and each
// e-mail address by "[email]". Durations, times, dates, prices, decimals and everything else stay byte for
// byte.
std::string redact(std::string_view speech, std::size_t fewest_digits = fewest_secret_digits);

// Its two steps, for a caller that must know what was there. The addresses come as they would be written.
std::vector<std::string> hide_emails(std::string& speech);
void hide_digits(std::string& speech, const std::vector<DigitRun>& runs);

}  // namespace readback
