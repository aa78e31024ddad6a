#include "base/phone_number.hpp"

#include "support/expect.hpp"

namespace readback {

TEST(PhoneNumber, TakesUsualSpellingsAndPrintsMasked) {
  for (const char* written : {"+14155550100", "+1 (415) 555-0100", " +1.415.555.0100"}) {
    EXPECT_EQ(PhoneNumber::parse(written)->reveal(), "+14155550100");
  }
  EXPECT_EQ(PhoneNumber::parse("+33 1 99 00 12 34")->masked(), "+33*******34");
}

TEST(PhoneNumber, GuessesNothing) {
  for (const char* written :
       {"4155550100", "+1415555O1OO", "+15550100", "+14155550100 x12", "+14155550100#12", ""}) {
    EXPECT_FALSE(PhoneNumber::parse(written)) << written;
  }
}

TEST(NumberMask, MasksNumbersAndLeavesOtherFigures) {
  NumberMask mask;
  mask.learn(*PhoneNumber::parse("+14155550100"));

  EXPECT_EQ(mask.apply("né +44 20 7946 0958 or (202) 555-0123"), "né +** ** **** **58 or (***) ***-**23");
  EXPECT_EQ(mask.apply("to=%2B14155550100&x"), "to=%2B*********00&x");
  EXPECT_EQ(mask.apply("415_555_0100, %2B442079460958, 00442079460958"),
            "***_***_**00, %2B**********58, ************58");
  const std::string figures = "10.200.30.40 at 2027-01-04 08:00:00, epoch 1799049600, order 48213377, 99.95%";
  EXPECT_EQ(mask.apply(figures), figures);
}

}  // namespace readback
