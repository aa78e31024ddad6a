#include "support/sandboxed.hpp"
#include "switchboard/recordings.hpp"

namespace readback {

class Bridged : public Sandboxed {
 protected:
  void SetUp() override {
    // Alice is in Portugal, which CALL-E does not dial.
    configuration =
        replaced(twilio_team("[twilio.bridge]\nnumber = \"+14155550191\"", R"("calle", "bridge")"),
                 "+14155550100", "+351210000000");
  }
};

TEST_F(Bridged, TheAgentReachesThePersonAndTwiliosTranscriptIsTheSecondLook) {
  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:bridge:acknowledged"));
  EXPECT_EQ(incident["attempts"][0]["passed_over"][0]["reason"], "CALL-E does not dial PT.");
  EXPECT_EQ(incident["attempts"][0]["second_look"]["sources"][2]["same_acknowledgement"]["result"],
            "corroborated");
  EXPECT_EQ(incident["attempts"][0]["recording"], "kept");
}

TEST_F(Bridged, ItsTranscriptCanTakeAnAcknowledgementBack) {
  configuration += scripted("alice", R"(quirks = ["bridge_differs", "repeats_callbacks"])");

  const Json incident = page();

  EXPECT_EQ(incident["attempts"][0]["second_look"]["result"], "contradicted");
  EXPECT_EQ(incident["owner"], "ben");
}

TEST_F(Bridged, ALostTranscriptContradictsNothing) {
  configuration += scripted("alice", R"(quirks = ["loses_callbacks", "no_events", "unknown_to_mcp"])");

  const Json incident = page();

  EXPECT_EQ(incident["owner"], "alice");
  EXPECT_EQ(incident["second_look"], "unanswered");
}

TEST_F(Bridged, NoAnswerAtTheFarEndIsTheirs) {
  configuration += scripted("alice", R"(pickup = "no_answer")");
  EXPECT_THAT(story_of(page()), ElementsAre("alice:bridge:no_answer", "ben:calle:acknowledged"));
}

TEST_F(Bridged, TheGuardsRunAgainAtTheBridge) {
  const std::string incident = fire();
  station().runtime.engine().step();
  while (station().http.busy()) station().http.wait(1s);
  Contacts contacts(database());
  contacts.opt_out(*contacts.find(*PhoneNumber::parse("+351210000000")), "oncall", now());
  run_for(3min);

  EXPECT_THAT(story_of(report(incident)), ElementsAre("alice:bridge:never_rang", "ben:calle:acknowledged"));
  EXPECT_EQ(times_rung("alice"), 0);
}

using Recorded = Sandboxed;

TEST_F(Recorded, NothingIsUnlessItIsAskedFor) {
  EXPECT_EQ(page()["attempts"][0]["recording"], nullptr);
  EXPECT_FALSE(twilio().legs_of("alice").at(0).has_recording);
}

TEST_F(Recorded, ItLeavesTwilioAndIsDeletedInTimeEvenWhenItsCallbackIsLost) {
  configuration = twilio_team("record = true\nkeep_recordings_days = 2") + scripted("alice", "") +
                  scripted("alice", R"(quirks = ["loses_callbacks"])");
  std::vector<Json> incidents;
  for (const char* title : {"one", "two"}) {
    incidents.push_back(page(title));
    fire(title, "resolved");
  }
  const Recordings& recordings = station().office.recordings;

  run_for(47h);
  for (const Json& incident : incidents)
    EXPECT_THAT(recordings.read(incident["attempts"][0]["intent"]).value(), StartsWith("\xFF\xFB"));
  for (const Leg& leg : twilio().legs_of("alice")) EXPECT_FALSE(leg.has_recording);

  run_for(2h);
  for (const Json& incident : incidents)
    EXPECT_EQ(report(incident["id"])["attempts"][0]["recording"], "deleted");
  EXPECT_TRUE(std::filesystem::is_empty(scratch.at("recordings")));
  EXPECT_THAT(database().column<std::string>("SELECT state FROM twilio_calls"),
              testing::Each(Not(HasSubstr("Goodbye"))));
}

}  // namespace readback
