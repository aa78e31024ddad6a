#include "language/numbers.hpp"

#include <gtest/gtest.h>

#include <map>

#include "language/spoken.hpp"

namespace readback {
namespace {

TEST(Numbers, AreReadInThreeLanguages) {
  const std::map<std::string, int> values{{"7", 7},
                                          {"forty-five", 45},
                                          {"a hundred and five", 105},
                                          {"two hundred forty", 240},
                                          {"veintitrés", 23},
                                          {"treinta y cinco", 35},
                                          {"ciento veinte", 120},
                                          {"vingt et un", 21},
                                          {"soixante et onze", 71},
                                          {"soixante-dix-sept", 77},
                                          {"quatre-vingt-dix-huit", 98},
                                          {"nonante-deux", 92}};
  for (const auto& [text, value] : values) {
    EXPECT_EQ(read_whole(take_number, text).value_or(Number{}).value, value) << text;
  }
}

TEST(Numbers, OrdinalsAreMarked) {
  for (const char* text : {"twenty-first", "21st"}) {
    const Number number = read_whole(take_number, text).value();
    EXPECT_EQ(number.value, 21) << text;
    EXPECT_TRUE(number.ordinal) << text;
  }
}

TEST(Numbers, TwoNumbersDoNotMerge) {
  for (const char* text : {"ten five", "five twenty", "20 5", "twenty thirty"}) {
    EXPECT_FALSE(read_whole(take_number, text)) << text;
  }
}

}  // namespace
}  // namespace readback
