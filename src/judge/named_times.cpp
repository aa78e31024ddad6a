#include "judge/named_times.hpp"

#include <utility>

namespace readback {

bool NamedTimes::hear_time(const Quantity& quantity, std::size_t start, std::size_t end) {
  const When& when = *quantity.when;
  const bool is_only_this_week = !when.names_day() && !when.names_time() && when.weeks_ahead == 0;
  const bool is_count = quantity.is_bare_hour && !lead_in_.within(0, start);
  if (is_only_this_week || is_count || incidental_.within(1, start)) return false;
  if (std::exchange(refusal_, {}).within(3, start)) {
    turned_down_ = when;
    withheld_time_.set(end);
    return false;
  }
  on_offer_.push_back(when);
  offered_time_.set(end);
  return true;
}

void NamedTimes::hear_cue(Cue cue, std::size_t start, std::size_t end) {
  switch (cue) {
    case Cue::unavailable:
      // "Friday is full", or else "nothing on Friday".
      if (on_offer_.empty() || !offered_time_.within(2, start)) return refusal_.set(end);
      turned_down_ = on_offer_.back();
      return on_offer_.pop_back();
    case Cue::offer:
    case Cue::booked:
      // "I couldn't book that. Friday is free."
      if (withheld_time_.within(0, start)) on_offer_.push_back(*std::exchange(turned_down_, std::nullopt));
      [[fallthrough]];
    case Cue::main:
    case Cue::change:
    case Cue::choose:
      refusal_.clear();
      return lead_in_.set(end);
    case Cue::alternative:
      if (offered_time_.within(0, start)) lead_in_.set(end);
      return;
    case Cue::incidental:
      return incidental_.set(end);
    default:
      return;
  }
}

}  // namespace readback
