#include "language/calendar.hpp"

#include <gtest/gtest.h>

#include <map>

#include "language/spoken.hpp"

namespace readback {
namespace {

using Minute = cctz::civil_minute;

// On Monday 12 October 2026, about Wednesday at two.
Calendar calendar() { return {Minute(2026, 10, 12, 10, 5), Minute(2026, 10, 14, 14, 0)}; }
When when_of(std::string_view text) { return read_whole(take_when, text).value(); }

TEST(Calendar, PlacesDatesInThreeLanguages) {
  const std::map<std::string, Minute> times{
      {"tomorrow at 9am", Minute(2026, 10, 13, 9, 0)},
      {"tomorrow at 9 a.m.", Minute(2026, 10, 13, 9, 0)},
      {"Wednesday ten a.m.", Minute(2026, 10, 14, 10, 0)},
      {"half four on Thursday", Minute(2026, 10, 15, 16, 30)},
      {"Friday at quarter to one", Minute(2026, 10, 16, 12, 45)},
      {"Monday at nine oh five", Minute(2026, 10, 19, 9, 5)},
      {"Tuesday next week at noon", Minute(2026, 10, 20, 12, 0)},
      {"same time the week after", Minute(2026, 10, 21, 14, 0)},
      {"January 4th at 7 pm", Minute(2027, 1, 4, 19, 0)},
      {"at 3 on November 2nd", Minute(2026, 11, 2, 15, 0)},
      {"mañana a las diez de la mañana", Minute(2026, 10, 13, 10, 0)},
      {"el martes 20 a las doce menos cuarto", Minute(2026, 10, 20, 11, 45)},
      {"pasado mañana a la una y media", Minute(2026, 10, 14, 13, 30)},
      {"jeudi à onze heures moins le quart", Minute(2026, 10, 15, 10, 45)},
      {"le premier novembre à 15h30", Minute(2026, 11, 1, 15, 30)}};
  for (const auto& [text, time] : times) EXPECT_EQ(calendar().place(when_of(text)), time) << text;
}

TEST(Calendar, DoesNotGuess) {
  for (const char* text : {"Thursday", "at ten", "next Friday at ten", "tomorrow at seven", "today at 9 am",
                           "Friday the 15th at ten", "February 30th at ten", "next month at ten"}) {
    EXPECT_EQ(calendar().place(when_of(text)), std::nullopt) << text;
  }
  EXPECT_EQ(Calendar({}, {}).place(when_of("tomorrow at ten")), std::nullopt);
}

TEST(Calendar, AMentionFitsWhenNoPartDiffers) {
  const When slot = calendar().describe(Minute(2026, 10, 14, 14, 0));
  for (const char* text : {"Wednesday", "two o'clock", "the day after tomorrow", "el 14 por la tarde"}) {
    EXPECT_TRUE(fits(when_of(text), slot)) << text;
  }
  for (const char* text : {"Thursday", "2 am", "two thirty", "next Wednesday"}) {
    EXPECT_FALSE(fits(when_of(text), slot)) << text;
  }
}

TEST(Calendar, ATimeInheritsItsDayButADayInheritsNoTime) {
  const When earlier = when_of("Thursday at ten");
  EXPECT_EQ(calendar().place(inherit(when_of("at three"), earlier)), Minute(2026, 10, 15, 15, 0));
  EXPECT_EQ(calendar().place(inherit(when_of("Friday"), earlier)), std::nullopt);
  EXPECT_EQ(calendar().place(inherit(when_of("nine thirty"), when_of("Thursday afternoon"))), std::nullopt);
}

}  // namespace
}  // namespace readback
