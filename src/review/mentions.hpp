#pragma once

#include <optional>
#include <vector>

#include "language/when.hpp"
#include "review/speech.hpp"

namespace readback::review {

// A figure or a time that somebody said, with each way that it can be read: "twelve fifty" is a price and a
// time.
struct Mention {
  Stretch words;
  std::vector<double> amounts;
  std::optional<double> minutes;  // When it was said as a length of time.
  std::optional<When> when;
  bool is_bare = false;  // A lone number, which may be an hour, but shows no more than that.
};

// In the order in which they were said. A time takes its half of the day from an earlier mention of it.
std::vector<Mention> mentions_in(const Speech& speech);

}  // namespace readback::review
