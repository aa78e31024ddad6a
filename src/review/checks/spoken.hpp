#pragma once

#include <span>

#include "review/heard_leg.hpp"
#include "review/leaves.hpp"
#include "review/mentions.hpp"

namespace readback::review {

// Whether the figures, times and names of one result were spoken, and stood by. What the person says counts
// unless they deny, doubt or replace it. What the agent says counts once the person agrees.
class SpokenValues {
 public:
  // Both must outlive it. `zone_is_known` is whether the leg's time is the person's own.
  SpokenValues(const HeardLeg& leg, std::span<const Leaf> leaves, bool zone_is_known)
      : leg_(leg), leaves_(leaves), zone_is_known_(zone_is_known) {}

  Evidence check(const Leaf& leaf);

 private:
  enum class Part { amount, day, clock };

  Evidence check_part(const Leaf& leaf, Part part);
  Evidence check_name(const Leaf& leaf);
  Evidence check_secret(const Leaf& leaf) const;
  Evidence check_quotation(const Leaf& leaf) const;
  const std::vector<Mention>& mentions();
  std::optional<Evidence> doubt_about(const Leaf& leaf, Part part, Stretch held,
                                      std::span<const Stretch> rivals) const;
  bool says(const Mention& mention, const Leaf& leaf, Part part) const;
  bool is_rival(const Mention& mention, Part part) const;

  const HeardLeg& leg_;
  std::span<const Leaf> leaves_;
  bool zone_is_known_;
  std::optional<std::vector<Mention>> mentions_;
  std::vector<bool> explained_;  // Whether each mention is of some leaf.
};

}  // namespace readback::review
