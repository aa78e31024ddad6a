#pragma once

#include <cstdint>
#include <vector>

#include "formats/ics/limits.hpp"
#include "formats/ics/rule.hpp"

namespace readback {

// How many more dates one file may have us look at.
class DateAllowance {
 public:
  std::int64_t left() const { return left_; }
  // Throws BadInput when there are not so many left.
  void spend(std::int64_t dates);

 private:
  std::int64_t left_ = limits::calendar_dates;
};

// The times within [first, last] of a series that begins at `start`, which always counts as its first. It
// works on the wall clock alone, so it stops only near UNTIL, and the caller, who knows the zones, cuts
// there.
//
// libical 3.0's iterator is not used: it picks the wrong weeks for some rules with INTERVAL and WKST, and it
// searches for seconds, beyond any limit of ours, when a rule matches nothing.
std::vector<cctz::civil_second> expand_rule(RecurrenceRule rule, cctz::civil_second start,
                                            cctz::civil_second first, cctz::civil_second last,
                                            DateAllowance& allowance);

}  // namespace readback
