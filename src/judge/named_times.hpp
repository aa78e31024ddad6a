#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "judge/family.hpp"
#include "judge/quantity.hpp"

namespace readback {

// Where something ended among the words of a prompt. Distances in words stand in for the punctuation that
// the judge does not see.
class Landmark {
 public:
  void set(std::size_t end) { end_ = end; }
  void clear() { end_.reset(); }
  // Whether it ended at most `words` before `at`.
  bool within(std::size_t words, std::size_t at) const { return end_ && at - *end_ <= words; }

 private:
  std::optional<std::size_t> end_;
};

// Sorts the times that an agent names into those on offer and those turned down.
class NamedTimes {
 public:
  // Each takes the place where its words start, and where they end. The first says whether it is on offer.
  bool hear_time(const Quantity& quantity, std::size_t start, std::size_t end);
  void hear_cue(Cue cue, std::size_t start, std::size_t end);

  const std::vector<When>& on_offer() const { return on_offer_; }
  // The last that was.
  const std::optional<When>& turned_down() const { return turned_down_; }

 private:
  std::vector<When> on_offer_;
  std::optional<When> turned_down_;
  Landmark offered_time_;
  Landmark withheld_time_;  // One that followed "I have nothing on".
  Landmark refusal_;        // One whose time has yet to be named.
  Landmark lead_in_;        // Words after which a lone number is an hour.
  Landmark incidental_;
};

}  // namespace readback
