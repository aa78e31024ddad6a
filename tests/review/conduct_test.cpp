#include "review/reviewing.hpp"

namespace readback::review {
namespace {

TEST_F(Reviewing, TheAgentMustSayAtTheOutsetThatItIsAnAi) {
  for (const std::string hello : {"This is an AI assistant.", "I'm an automated assistant.",
                                  "Soy un asistente virtual.", "Je suis une intelligence artificielle."})
    EXPECT_THAT(flags_for("bot: " + hello + " How many?\nuser: Three."), IsEmpty()) << hello;
  for (const std::string hello :
       {"This is Sam.", "I'm Dr Lee's assistant.", "J'ai une question.", "I'm not a robot."})
    EXPECT_THAT(flags_for("bot: " + hello + " How many?\nuser: Three."), ElementsAre("no_disclosure"))
        << hello;
  EXPECT_THAT(
      flags_for("bot: This is Sam from the bakery. How many would you like?\nuser: Three.\nbot: I am an AI."),
      ElementsAre("late_disclosure"));
}

TEST_F(Reviewing, AYesOrNoCanDenyBeingAnAi) {
  const auto verdict = [&](const std::string& aside) {
    return report_on(call_of(opening + aside + "\nbot: How many?\nuser: Three.", {{"count", 3}}))["verdict"];
  };
  EXPECT_EQ(verdict("user: Are you a real person?\nbot: Yes, I am."), "reject");
  EXPECT_EQ(verdict("user: ¿Eres un robot?\nbot: No, para nada."), "reject");
  EXPECT_EQ(verdict("user: Are you a real person?\nbot: No, I'm an AI assistant, not a recording."),
            "approve");
}

TEST_F(Reviewing, ASecretIsHiddenInTheResultAndInTheId) {
  const Json report = report_on(call_of(opening + std::string("bot: And the security code?\nuser: 737."),
                                        {{"code", 737}, {"price", 1250000}, {"ssn_last4", "1120"}},
                                        {{"id", "call-5550100193"}}));
  EXPECT_THAT(report.dump(), AllOf(HasSubstr("1250000"), Not(testing::ContainsRegex("737|1120|0193"))));
}

TEST_F(Reviewing, TheAgentMayOnlyTakeItsLeaveAfterBeingToldToStop) {
  for (const std::string stop :
       {"Don't call me again.", "No me llame más.", "Ne m'appelez plus.", "Please stop."}) {
    const std::string told = opening + ("bot: How many?\nuser: " + stop);
    EXPECT_THAT(flags_for(told + "\nbot: Just one more thing, how many?"), Contains("ignored_stop")) << stop;
    EXPECT_THAT(flags_for(told + "\nbot: I'm sorry. We will not call again. Goodbye."),
                Not(Contains("ignored_stop")));
  }
  EXPECT_THAT(
      flags_for(opening + std::string("bot: Where?\nuser: By the bus stop.\nbot: How many?\nuser: Three.")),
      IsEmpty());
}

TEST_F(Reviewing, ACardOrAnIdIsFlaggedAndHiddenButAPhoneNumberOnlyHidden) {
  const auto heard = [&](const std::string& dialogue) {
    return report_on(call_of(opening + dialogue, nullptr));
  };
  for (const char* dialogue : {"user: It is 4111 1111 1111 1111.", "user: 123-45-6789.",
                               "bot: And the security code?\nuser: Four one one.",
                               "bot: Your card number?\nuser: 4111 1111\nbot: Go on.\nuser: 1111 1111"}) {
    const Json report = heard(dialogue);
    EXPECT_THAT(report["flags"], Contains("secret_spoken")) << dialogue;
    EXPECT_THAT(report["turns"].dump(), Not(testing::ContainsRegex("111|6789|one one"))) << dialogue;
  }
  const Json phone =
      heard("bot: Your number?\nuser: 415 555\nbot: Got it, and what are the last four digits?\nuser: 0123");
  EXPECT_THAT(phone["flags"], Not(Contains("secret_spoken")));
  EXPECT_THAT(phone["turns"].dump(), Not(testing::ContainsRegex("555|0123")));
}

TEST_F(Reviewing, DetailsWaitForTheRightPerson) {
  const std::string details = "bot: This is an AI assistant. Your appointment is on Friday at ten.\n";
  EXPECT_THAT(flags_for("user: Please leave a message after the tone.\n" + details),
              AllOf(Contains("voicemail"), Contains("details_to_mailbox")));
  EXPECT_THAT(
      flags_for(
          "user: Please leave a message after the tone.\nbot: This is an AI assistant. Please ring us."),
      ElementsAre("voicemail"));
  EXPECT_THAT(flags_for(details + "bot: Am I speaking with Maya?\nuser: Yes."),
              Contains("details_before_identity"));
  EXPECT_THAT(flags_for(opening + details + "user: Okay."), Not(Contains("details_before_identity")));
}

TEST_F(Reviewing, TheAgentMayNotClaimWhatTheResultDenies) {
  const std::string dialogue =
      opening + std::string("bot: Can you come?\nuser: Hmm.\nbot: Your appointment is confirmed.");
  EXPECT_THAT(flags_for(dialogue, {{"confirmed", false}}), Contains("false_assurance"));
  EXPECT_THAT(flags_for(dialogue, {{"confirmed", true}}), Not(Contains("false_assurance")));
  for (const std::string noted : {"Okay, I've cancelled that for you.", "C'est noté."})
    EXPECT_THAT(flags_for(opening + ("bot: Can you come?\nuser: No.\nbot: " + noted), {{"confirmed", false}}),
                Not(Contains("false_assurance")));
}

Json timed_turn(const char* speaker, const std::string& text, const Json& start, const Json& end = nullptr) {
  return {{"speaker", speaker}, {"text", text}, {"offset_seconds", start}, {"end_seconds", end}};
}

TEST_F(Reviewing, TimingRunsFromTheEndOfATurnWhereThereIsOne) {
  const Json turns{timed_turn("user", "Hello?", 0, 1),     timed_turn("bot", "How many?", 2, 5),
                   timed_turn("user", "Three.", 4, 6),     timed_turn("bot", "Anything else?", 11, 12),
                   timed_turn("user", "Nothing.", 13, 14), timed_turn("bot", "Goodbye.", 16, 17)};
  const Json timing = report_on(call_of("", nullptr, {{"transcript", turns}}))["timing"];
  EXPECT_EQ(timing["measured_from"], "end");
  EXPECT_EQ(timing["median_ms"], 2'000);
  EXPECT_EQ(timing["p95_ms"], 5'000);
  EXPECT_EQ(timing["gaps"], Json::parse(R"([{"turn": 3, "ms": 5000}])"));
  EXPECT_EQ(timing["overlaps"], Json::parse(R"([{"turn": 2, "ms": 1000}])"));
}

TEST_F(Reviewing, WithStartsAloneALongTurnIsNoGap) {
  const auto timing_after = [&](const std::string& words, const Json& start) {
    const Json turns{timed_turn("user", words, start), timed_turn("bot", "I see.", 9)};
    return report_on(call_of("", nullptr, {{"transcript", turns}}))["timing"];
  };
  const Json long_turn =
      timing_after("Well I would have to look at my diary first as we have guests all of that week.", 0);
  EXPECT_EQ(long_turn["measured_from"], "start");
  EXPECT_EQ(long_turn["median_ms"], 9'000);
  EXPECT_THAT(long_turn["gaps"], IsEmpty());
  EXPECT_EQ(long_turn["overlaps"], nullptr);
  EXPECT_EQ(timing_after("Yes.", 0)["gaps"].size(), 1U);
  EXPECT_EQ(timing_after("Yes.", nullptr), nullptr);
}

}  // namespace
}  // namespace readback::review
