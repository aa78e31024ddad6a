#pragma once

#include <sstream>
#include <vector>

#include "base/phone_number.hpp"
#include "base/text.hpp"

namespace readback {

// A message may quote what the user wrote, and that may be a phone number.
inline std::vector<std::string> lines_to_show(const std::exception& error) {
  std::vector<std::string> shown;
  std::istringstream lines(error.what());
  for (std::string line; std::getline(lines, line);)
    shown.push_back(NumberMask().apply(one_line(line, 2'000)));
  return shown;
}

}  // namespace readback
