#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "language/token.hpp"

namespace readback {

// Digits, written or in words, with no other word between them.
struct DigitRun {
  std::size_t begin = 0;  // Byte offsets.
  std::size_t end = 0;
  std::string digits;
};

// Those that are no date, time, duration, price, decimal or IP address. `tokens` are those of `speech`.
std::vector<DigitRun> digit_runs_in(std::string_view speech, Tokens tokens);

}  // namespace readback
