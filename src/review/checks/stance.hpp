#pragma once

#include <optional>
#include <span>
#include <tuple>

#include "review/heard_leg.hpp"

// Whether the person stood by words that were said, whatever kind of value they give.
namespace readback::review {

enum class Stance { held, doubted, denied, unanswered };

Stance stance_on(const HeardLeg& leg, Stretch words);

// `places` are where a value was said, and `rivals` where something else of its kind was. When it is
// supported, `held_at` gets the place that shows it.
Evidence weigh_places(const HeardLeg& leg, std::span<const Stretch> places, std::span<const Stretch> rivals,
                      std::optional<Stretch>* held_at = nullptr);

// `reason` has a "{}" for the turn of `words`.
Evidence evidence_at(const HeardLeg& leg, Support status, const char* reason, Stretch words);

inline bool comes_after(Stretch one, Stretch other) {
  return std::tie(one.turn, one.begin) > std::tie(other.turn, other.begin);
}

}  // namespace readback::review
