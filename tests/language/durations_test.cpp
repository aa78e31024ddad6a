#include "language/durations.hpp"

#include <gtest/gtest.h>

#include <map>

#include "language/spoken.hpp"

namespace readback {
namespace {

void expect_minutes(const std::map<std::string, int>& cases) {
  for (const auto& [text, minutes] : cases) {
    const SpokenDuration duration = read_whole(take_duration, text).value_or(SpokenDuration{});
    EXPECT_EQ(duration.minutes, minutes) << text;
    EXPECT_EQ(duration.unit, SpokenDuration::Unit::time) << text;
  }
}

TEST(Durations, AreReadInThreeLanguages) {
  expect_minutes({{"ten more minutes", 10},
                  {"half an hour", 30},
                  {"an hour and a half", 90},
                  {"two and a half hours", 150},
                  {"an hour and ten minutes", 70},
                  {"1.5 hours", 90},
                  {"four zero minutes", 40},
                  {"media hora", 30},
                  {"tres cuartos de hora", 45},
                  {"una hora y cuarto", 75},
                  {"un petit quart d'heure", 15},
                  {"une vingtaine de minutes", 20},
                  {"1h30", 90}});
}

TEST(Durations, ARangeGivesItsUpperEnd) {
  expect_minutes({{"five to ten minutes", 10},
                  {"15-20 minutes", 20},
                  {"an hour or two", 120},
                  {"half an hour to an hour", 60},
                  {"diez a quince minutos", 15},
                  {"cinq ou dix minutes", 10}});
}

TEST(Durations, OtherUnitsAreNoMinutes) {
  for (const char* text : {"forty percent", "two days", "30 seconds", "2.5 minutes"}) {
    EXPECT_EQ(read_whole(take_duration, text).value().unit, SpokenDuration::Unit::other) << text;
  }
  EXPECT_EQ(read_whole(take_duration, "ten").value().unit, SpokenDuration::Unit::none);
}

TEST(Durations, VagueOnesAreNone) {
  for (const char* text : {"a few minutes", "a minute", "un rato", "quelques minutes"}) {
    EXPECT_FALSE(read_whole(take_duration, text)) << text;
  }
}

}  // namespace
}  // namespace readback
