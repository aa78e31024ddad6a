#include <gtest/gtest.h>

#include "judge/calls.hpp"

namespace readback {
namespace {

Reading remind(std::vector<std::string> lines) {
  lines.insert(lines.begin(), "You have an appointment on Wednesday at 2 p.m. Can you make it?");
  return read_call(Ask::booking, lines);
}

cctz::civil_minute october(int day, int hour, int minute = 0) {
  return cctz::civil_minute(2026, 10, day, hour, minute);
}

TEST(Booking, AMoveTakesItsMissingPartsFromTheConversation) {
  EXPECT_EQ(remind({"Can I come Friday at three?", "Three is taken, but I have four.", "Four is fine."}).at,
            october(16, 16));
  EXPECT_EQ(remind({"Can I do Thursday at three?", "Thursday's full. Friday at the same time?", "Okay."}).at,
            october(16, 15));
  EXPECT_EQ(remind({"Thursday instead?", "I have 10 a.m. or 11:30 a.m.", "Eleven thirty, please."}).at,
            october(15, 11, 30));
}

TEST(Booking, WhatOnlyACommaTellsFromARefusalIsNoYes) {
  for (const char* words : {"No, quiero cancelarla.", "no quiero cancelarla", "No. Quiero cambiarla.",
                            "No, voy a faltar.", "No, me la pierdo."})
    EXPECT_FALSE(confirms(remind({words}).outcome)) << words;
  EXPECT_EQ(remind({"No la cancele, allí estaré."}).outcome, Outcome::yes);
}

TEST(Booking, NotEveryStopIsAnOptOut) {
  for (const char* words : {"Yes, I'll get off at the bus stop.", "Yes, but don't call me Mr Lee."})
    EXPECT_FALSE(remind({words}).opt_out) << words;
}

TEST(Booking, AProposalThatTheAgentBooksIsAMove) {
  EXPECT_EQ(remind({"Can I come Friday at three?", "You're booked for Friday at three. Goodbye."}).at,
            october(16, 15));
}

TEST(Booking, AMoveNeedsOneExactTimeFromBothSides) {
  const std::vector<std::vector<std::string>> calls{
      {"Can we do Thursday?", "Shall I put you down for Thursday?", "Yes."},
      {"Can we do Thursday?", "Thursday is open.", "Ten o'clock works."},
      {"Can I come Friday?", "I have Friday at four or five.", "Yes."},
      {"Can I do Thursday at three?", "I'll put you on the waiting list for Thursday at three.",
       "Okay, great."},
      {"I need another day.", "The desk opens tomorrow at 8 a.m.", "Okay, great."}};
  for (const auto& call : calls) EXPECT_EQ(remind(call).outcome, Outcome::reschedule) << call[1];
}

TEST(Booking, AYesToAnotherTimeIsNoYes) {
  for (const char* answer :
       {"Yes, see you on Thursday.", "I'll be there at three.", "Wednesday is fine, two isn't."}) {
    EXPECT_FALSE(confirms(remind({answer}).outcome)) << answer;
  }
}

TEST(Booking, AShortAnswerMustBeAWholeClause) {
  EXPECT_EQ(remind({"I can."}).outcome, Outcome::yes);
  for (const char* answer : {"I have the flu.", "It is the wrong day.", "I'm eighty-four."}) {
    EXPECT_FALSE(confirms(remind({answer}).outcome)) << answer;
  }
}

TEST(Booking, AYesToAReadBackOfARefusalConfirmsTheRefusal) {
  for (const char* check :
       {"So I'll cancel Wednesday at 2 p.m., is that right?", "That's a shame. Is that correct?"}) {
    EXPECT_EQ(remind({"I can't make it.", check, "Yes, that's right."}).outcome, Outcome::no) << check;
  }
}

TEST(Booking, TheyMayGoBackToTheOriginal) {
  EXPECT_EQ(remind({"Can I do Thursday?", "Thursday is full.", "Then I'll come Wednesday."}).outcome,
            Outcome::yes);
}

}  // namespace
}  // namespace readback
