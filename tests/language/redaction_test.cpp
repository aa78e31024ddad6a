#include "language/redaction.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace readback {
namespace {

TEST(Redaction, HidesNumbersInDigitsAndInWords) {
  for (const std::string number :
       {"+1 415 555 0100", "555-0100", "(415) 555-0100", "+14155550100", "415.555.0100",
        "4111 1111 1111 1111", "123-45-6789", "06 39 98 12 34", "06.39.98.12.34", "+44 (0)20 7946 0958",
        "four one five five five five oh one hundred", "oh two oh, seven nine four six, double oh one two",
        "five five five dash zero one zero zero", "415, um, 555, 0100", "555, then 010, then 0123",
        "4111, next 1111, next 1111, next 1111", "seis cero cero doce treinta y cuatro cincuenta y seis",
        "zéro six trente-neuf quatre-vingt-dix-huit douze trente-quatre"}) {
    EXPECT_EQ(redact("Use " + number + ", please."), "Use [number], please.") << number;
  }
}

TEST(Redaction, HidesAddressesWrittenOrSpoken) {
  for (const std::string address : {"maya.lee+1@example.co.uk", "maya at example dot com", "maya at gmail",
                                    "maya arroba example punto com"})
    EXPECT_EQ(redact("Use " + address + ", please."), "Use [email], please.") << address;
}

TEST(Redaction, LeavesPricesAndDecimalsAlone) {
  for (const std::string speech :
       {"$1,250,000.00", "1 250 000 euros", "12.5", "3.14159265", "2026-09-04T15:03:06Z"})
    EXPECT_EQ(redact(speech), speech);
}

TEST(Redaction, HidesTheDigitsOfAnId) { EXPECT_EQ(redact("passport X12345678."), "passport X[number]."); }

TEST(Redaction, LeavesQuantitiesAlone) {
  for (const std::string speech :
       {"Give me 15 minutes.", "15-20 minutes", "five, ten, fifteen, twenty, thirty",
        "at 9:30, 10:45 or 11:15", "2027-01-04T09:00:00Z", "2027-01-04 09:00", "04/01/2027",
        "host 10.20.30.140:8080", "192.168.100.200 is down", "40,000 messages", "p99 is 3.4s against 1.2s",
        "January 14, 2027, 10:30", "ticket 4471", "between 1200 and 1350", "2026-2027", "", "sí… ¿qué?"}) {
    EXPECT_EQ(redact(speech), speech);
  }
}

TEST(Redaction, KeepsAnEtaThatFollowsANumber) {
  EXPECT_EQ(redact("I'm on 555 0100, ten minutes."), "I'm on [number], ten minutes.");
  EXPECT_EQ(redact("(it's 555 0100)"), "(it's [number])");
}

RC_GTEST_PROP(Redaction, NoLongRunOfDigitsSurvives, ()) {
  const auto digits =
      *rc::gen::container<std::string>(*rc::gen::inRange<std::size_t>(7, 40), rc::gen::inRange('0', ':'));
  RC_ASSERT(redact("it is " + digits + " thanks") == "it is [number] thanks");
}

RC_GTEST_PROP(Redaction, IsIdempotentOnAnyBytes, (const std::string& speech)) {
  const std::string once = redact(speech);
  RC_ASSERT(redact(once) == once);
}

}  // namespace
}  // namespace readback
