#include "judge/quantity.hpp"

namespace readback {

Quantity read_quantity(Tokens tokens, Ask ask, Family previous) {
  if (!may_start_quantity(tokens)) return {};
  Cursor after_duration(tokens);
  Cursor after_when(tokens);
  const auto duration =
      previous == Family::negator ? take_single_duration(after_duration) : take_duration(after_duration);
  const bool denies_minutes = previous == Family::negator && ask == Ask::ownership && duration;
  const auto when = denies_minutes ? std::nullopt : take_when(after_when);
  const bool prefer_when = ask == Ask::booking && previous != Family::within;
  if (prefer_when && duration && duration->unit == SpokenDuration::Unit::none) {
    if (when) return {.length = after_when.taken(), .when = when};
    const int hour = tokens[0].value;
    if (hour >= 2 && hour <= 12) {
      return {.length = 1, .when = When{.clock = hour % 12 * 60}, .is_bare_hour = true};
    }
  }
  if (after_when.taken() > after_duration.taken() ||
      (prefer_when && after_when.taken() == after_duration.taken())) {
    return {.length = after_when.taken(), .when = when};
  }
  return {.length = after_duration.taken(), .duration = duration};
}

}  // namespace readback
