#pragma once

#include <cctz/civil_time.h>

#include <optional>

#include "language/when.hpp"

namespace readback {

// Places spoken dates, given when they were said and the time under discussion. Either may be unknown.
class Calendar {
 public:
  Calendar(std::optional<cctz::civil_minute> now, std::optional<cctz::civil_minute> discussed)
      : now_(now), discussed_(discussed) {}

  // Every part of `time`, as if all had been said.
  When describe(cctz::civil_minute time) const;

  // `when` with every part that follows from those it has, so that "tomorrow" can be compared with "Friday".
  When complete(When when) const;

  // Nothing when a part is missing, the parts disagree, the time is past, or it can be read in two ways:
  // "next Friday" said on a Monday, or a bare "at seven".
  std::optional<cctz::civil_minute> place(const When& when) const;

 private:
  std::optional<cctz::civil_day> day_of(const When& when) const;
  std::optional<cctz::civil_day> day_of_week(const When& when, cctz::civil_day today) const;
  void describe_day(cctz::civil_day day, When& when) const;

  std::optional<cctz::civil_minute> now_;
  std::optional<cctz::civil_minute> discussed_;
};

// Whether `mention` can be a way to say `known`: no part that both have differs.
bool fits(const When& mention, const When& known);

// `mention`, with the day or the time that it leaves unsaid taken from `earlier` where that is safe. A new
// day does not inherit a time.
When inherit(When mention, const When& earlier);

}  // namespace readback
