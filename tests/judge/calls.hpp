#pragma once

#include <string>
#include <vector>

#include "judge/judge.hpp"

namespace readback {

// The agent speaks first, and then they take turns.
inline Transcript dialogue(const std::vector<std::string>& lines) {
  Transcript transcript;
  for (const std::string& line : lines) {
    transcript.push_back(
        {.speaker = transcript.size() % 2 == 0 ? Speaker::bot : Speaker::user, .text = line});
  }
  return transcript;
}

// A booking is on Monday 12 October 2026, about Wednesday at two.
inline Reading read_call(Ask ask, const std::vector<std::string>& lines, const Judge& judge = Judge()) {
  return judge.read({.ask = ask,
                     .name = "Alice Okafor",
                     .now = cctz::civil_minute(2026, 10, 12, 10, 5),
                     .slot = cctz::civil_minute(2026, 10, 14, 14, 0)},
                    dialogue(lines));
}

// Empty when there is none.
inline std::string quoted(const Reading& reading, Role role) {
  for (const Quote& quote : reading.evidence) {
    if (quote.role == role) return quote.text;
  }
  return "";
}

}  // namespace readback
