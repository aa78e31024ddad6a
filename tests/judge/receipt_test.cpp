#include <gtest/gtest.h>

#include "judge/calls.hpp"

namespace readback {
namespace {

constexpr const char* notice = "Your water will be off tomorrow. Did you get that?";

Outcome receipt(const std::vector<std::string>& lines) { return read_call(Ask::receipt, lines).outcome; }

TEST(Receipt, TalkOfPlansDoesNotUndoAnAcknowledgement) {
  for (const char* answer : {"Got it. I think we'll eat out.", "Entendido, no estaremos en casa.",
                             "Bien reçu, je ne serai pas là."}) {
    EXPECT_EQ(receipt({notice, answer}), Outcome::yes) << answer;
  }
}

TEST(Receipt, HearingSomethingElseIsNoAcknowledgement) {
  for (const char* answer : {"I heard a noise.", "Yes, I'm here.", "Send me a copy.", "Got it, I think.",
                             "I do not consent to these calls.", "Sí, escuché algo."}) {
    EXPECT_EQ(receipt({notice, answer}), Outcome::unclear) << answer;
  }
}

TEST(Receipt, NeedsTheNoticeToHaveBeenRead) {
  EXPECT_EQ(receipt({"This call is recorded. Do you understand?", "Yes."}), Outcome::unclear);
}

TEST(Receipt, OnlyAnAdultOfTheHouseholdMayStandIn) {
  const auto answered_by = [](const std::string& who) {
    return receipt({"Is this Alice Okafor?", who, notice, "Yes, got it."});
  };
  EXPECT_EQ(answered_by("No, this is her husband."), Outcome::yes);
  EXPECT_EQ(answered_by("I'm her son. I'm nine years old."), Outcome::wrong_person);
  EXPECT_EQ(answered_by("No, I'm just the cleaner."), Outcome::wrong_person);
  EXPECT_EQ(answered_by("Granny took Rex walkies."), Outcome::unclear);
}

TEST(Receipt, OptOutsAreToldFromTheirLookalikes) {
  for (const char* words : {"I'd rather not get these calls.", "¿Me pueden quitar de su lista?",
                            "Je ne veux plus de vos appels."}) {
    EXPECT_TRUE(read_call(Ask::receipt, {notice, words}).opt_out) << words;
  }
  for (const char* words :
       {"Don't call me at work.", "No quiero perderme estas llamadas.", "Je ne veux pas rater vos appels."}) {
    EXPECT_FALSE(read_call(Ask::receipt, {notice, words}).opt_out) << words;
  }
}

TEST(Receipt, AnOptOutStandsBesideAnyOutcome) {
  const Reading reading = read_call(Ask::receipt, {notice, "Got it. Don't call me again."});
  EXPECT_EQ(reading.outcome, Outcome::yes);
  EXPECT_EQ(quoted(reading, Role::opt_out), "Don't call me again");
  EXPECT_TRUE(read_call(Ask::receipt, {"Would you like us to stop calling?", "Yes."}).opt_out);
  EXPECT_FALSE(read_call(Ask::receipt, {notice, "Got it. Please don't stop calling."}).opt_out);
}

}  // namespace
}  // namespace readback
