#include "support/sandboxed.hpp"

namespace readback {

using ByTwilio = Sandboxed;

TEST_F(ByTwilio, APageIsAcknowledgedBySpeech) {
  const Json incident = page();

  EXPECT_EQ(incident["owner"], "alice");
  EXPECT_EQ(incident["eta_minutes"], 10);
  EXPECT_THAT(last_heard_by("alice"), HasSubstr("Is that right? Your answer has been recorded."));
  EXPECT_EQ(times_rung("ben"), 0);
  EXPECT_THAT(twilio().texts_to("alice"), IsEmpty());
}

TEST_F(ByTwilio, APageIsAcknowledgedByKeypad) {
  configuration += scripted(
      "alice", R"(says = ["Yes.", "mm ph", "[silence]", "[keypad 1]", "[keypad 20#]", "[keypad 1]"])");

  const Json incident = page();

  EXPECT_EQ(incident["eta_minutes"], 20);
  EXPECT_THAT(incident["attempts"][0]["transcript"],
              testing::Contains(Json(Turn{Speaker::user, "[keypad 20#]"})));
}

TEST_F(ByTwilio, ANoToTheReadBackConfirmsNothing) {
  configuration += scripted("alice", R"(says = ["Speaking.", "I'm on it, ten minutes.", "No."])");

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:twilio:unconfirmed", "ben:twilio:acknowledged"));
  EXPECT_THAT(text_member(incident["attempts"][0], "reason"), HasSubstr("no to the read-back"));
  EXPECT_THAT(last_heard_by("alice"), HasSubstr("nothing is confirmed"));
}

TEST_F(ByTwilio, WhoeverHangsUpOnTheReadBackIsToldByText) {
  configuration +=
      scripted("alice", "says = [\"Speaking.\", \"I'm on it, ten minutes.\"]\nquirks = [\"hangs_up\"]");

  const Json incident = page();

  EXPECT_EQ(incident["owner"], "ben");
  EXPECT_THAT(twilio().texts_to("alice"),
              ElementsAre(AllOf(HasSubstr("NOT recorded"), Not(HasSubstr("checkout")))));
  EXPECT_EQ(incident["attempts"][0]["texts"][0]["kind"], "not_recorded");
}

TEST_F(ByTwilio, SoIsWhoeverCalleMisled) {
  configuration =
      twilio_team("", R"("calle")") +
      scripted("alice", "says = [\"Speaking.\", \"Sure.\", \"Soon.\"]\nquirks = [\"claims_recorded\"]") +
      scripted("ben", R"(quirks = ["events_differ"])");

  page();

  EXPECT_THAT(twilio().texts_to("alice"), ElementsAre(HasSubstr("NOT recorded")));
  EXPECT_THAT(twilio().texts_to("ben"), ElementsAre(HasSubstr("NOT recorded")));
}

TEST_F(ByTwilio, MachineDetectionIsOnlyAHint) {
  configuration += scripted("alice", "pickup = \"voicemail\"\nquirks = [\"detection_errs\"]") +
                   scripted("alice", R"(pickup = "voicemail")") +
                   scripted("ben", R"(quirks = ["detection_errs"])");

  for (const char* title : {"checkout is down", "checkout is slow"}) {
    EXPECT_THAT(story_of(page(title)), ElementsAre("alice:twilio:voicemail", "ben:twilio:acknowledged"));
    EXPECT_THAT(last_heard_by("alice"),
                AllOf(HasSubstr("Please ask them to contact"), Not(HasSubstr("checkout"))));
  }
}

TEST_F(ByTwilio, CallbacksMayBeLostRepeatedOrOutOfOrder) {
  const std::vector<std::string> quirks{"loses_callbacks", "repeats_callbacks", "reorders_callbacks"};
  for (const std::string& quirk : quirks) {
    configuration += scripted("alice", "pickup = \"no_answer\"\nquirks = [\"" + quirk + "\"]") +
                     scripted("ben", "quirks = [\"" + quirk + "\"]");
  }
  for (const std::string& quirk : quirks) {
    const std::string incident = fire(quirk);
    run_for(4min);
    EXPECT_THAT(story_of(report(incident)), ElementsAre("alice:twilio:no_answer", "ben:twilio:acknowledged"))
        << quirk;
    fire(quirk, "resolved");
  }
}

TEST_F(ByTwilio, ALostReplyIsFoundByCallbackOrListAndNeverSentAgain) {
  configuration +=
      scripted("alice", R"(quirks = ["loses_reply", "unlisted"])") +
      scripted("alice", "pickup = \"no_answer\"\nquirks = [\"loses_reply\", \"loses_callbacks\"]") +
      scripted("alice",
               "pickup = \"no_answer\"\nquirks = [\"loses_reply\", \"loses_callbacks\", \"unlisted\"]");

  EXPECT_THAT(story_of(page("one")), ElementsAre("alice:twilio:acknowledged"));
  EXPECT_THAT(story_of(page("two")), ElementsAre("alice:twilio:no_answer", "ben:twilio:acknowledged"));
  EXPECT_THAT(story_of(page("three")), ElementsAre("alice:twilio:unknown", "ben:twilio:acknowledged"));
  for (const char* title : {"one", "two", "three"}) fire(title, "resolved");
  run_for(26h);
  EXPECT_EQ(times_rung("alice"), 3);
}

TEST_F(ByTwilio, ACrashBeforeTheCreateIsAnsweredIsNotSentAgain) {
  const std::string incident = fire();
  station().runtime.engine().step();
  restart();
  run_for(3min);

  EXPECT_THAT(story_of(report(incident)), ElementsAre("alice:twilio:unknown", "ben:twilio:acknowledged"));
  EXPECT_EQ(times_rung("alice"), 0);
}

TEST_F(ByTwilio, ACallStuckInTheQueueIsCancelled) {
  configuration += scripted("alice", R"(quirks = ["long_queue"])");
  const std::string incident = fire();
  run_for(10s);
  fire("checkout is down", "resolved");
  run_for(2h);

  EXPECT_THAT(story_of(report(incident)), ElementsAre("alice:twilio:never_rang"));
  EXPECT_EQ(times_rung("alice"), 0);
}

TEST_F(ByTwilio, ARestartAfterAnyTurnLosesNothing) {
  const std::string incident = fire();
  for (std::size_t lines = 1; lines <= 4; ++lines) {
    run_for(1min, [&] {
      return !twilio().legs_of("alice").empty() && twilio().legs_of("alice")[0].next_line == lines;
    });
    restart();
  }
  run_for(1min);

  EXPECT_THAT(story_of(report(incident)), ElementsAre("alice:twilio:acknowledged"));
  EXPECT_EQ(times_rung("alice"), 1);
}

TEST_F(ByTwilio, SomebodyOnTheLineIsToldWhenItIsResolved) {
  const std::string incident = fire();
  run_for(1min, [&] { return last_heard_by("alice").find("In how") != std::string::npos; });
  fire("checkout is down", "resolved");
  run_for(1min);

  EXPECT_THAT(last_heard_by("alice"), HasSubstr("no longer needs an answer"));
  EXPECT_EQ(report(incident)["owner"], nullptr);
}

TEST_F(ByTwilio, ANewPageWaitsForTheGoodbyeOfTheLastAndKeepsThePace) {
  configuration += "[[oncall.ladders]]\nid = \"other\"\nrungs = [\"carmen\"]\ncarriers = [\"twilio\"]\n";
  fire("one");
  database().transaction([&] {
    station().office.intake.take({make_alert("test", {{"title", "two"}, {"ladder", "other"}}, "two", {})});
  });
  run_for(10s);
  fire("three");
  run_for(3min);

  const std::vector<Leg> calls = twilio().legs_of("alice");
  ASSERT_EQ(calls.size(), 2U);
  EXPECT_GE(calls[1].created_at, calls[0].ended_at);
  EXPECT_EQ(std::chrono::abs(twilio().legs_of("carmen").at(0).created_at - calls[0].created_at), 1s);
}

TEST_F(ByTwilio, NamesAndAlertsWithXmlStayText) {
  configuration = "organisation = 'R&D <Hangup/>'\n" +
                  replaced(configuration, "Alice Okafor", "Alice </Say><Dial>x</Dial> ]]> \\uFFFF") +
                  scripted("alice", R"(says = ["Speaking.", "I'm on it, ten minutes.", "Yes."])");

  EXPECT_EQ(page("</Say><Redirect>x</Redirect> Q&A is down")["owner"], "alice");
  EXPECT_THAT(last_heard_by("alice"),
              AllOf(HasSubstr("R&D <Hangup/>"), HasSubstr("Alice </Say><Dial>x</Dial> ]]>?"),
                    HasSubstr("Q&A is down")));
}

TEST_F(ByTwilio, ACardNumberIsNeverStoredEvenWhileTheCallLasts) {
  configuration += scripted("alice", R"(says = ["Speaking.", "My card is 4111 1111 1111 1111."])");
  fire();
  run_for(1min, [&] { return last_heard_by("alice").find("Sorry") != std::string::npos; });

  EXPECT_THAT(database().column<std::string>("SELECT state FROM twilio_calls"),
              ElementsAre(AllOf(HasSubstr("My card"), Not(HasSubstr("4111")))));
}

}  // namespace readback
