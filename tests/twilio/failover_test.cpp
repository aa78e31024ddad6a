#include "oncall/preview.hpp"
#include "support/sandboxed.hpp"

namespace readback {

class Failover : public Sandboxed {
 protected:
  void SetUp() override { configuration = twilio_team("", R"("calle", "twilio")"); }
};

TEST_F(Failover, AFrenchSpeakerGoesStraightToTwilio) {
  configuration = replaced(configuration, "America/New_York\"", "America/New_York\"\nlocale = \"fr-FR\"") +
                  scripted("alice", R"(pickup = "busy")");

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:twilio:busy", "ben:calle:acknowledged"));
  EXPECT_EQ(incident["attempts"][0]["passed_over"][0]["reason"], "CALL-E does not speak fr-FR.");
}

TEST_F(Failover, ACallThatNeverRangGoesByTheOtherCarrierAtOnce) {
  configuration += scripted("alice", R"(quirks = ["never_rings"])") + scripted("alice", "");

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:calle:never_rang", "alice:twilio:acknowledged"));
  EXPECT_EQ(incident["attempts"][0]["ended_at"], incident["attempts"][1]["started_at"]);
}

TEST_F(Failover, NeverOnTheirFailureOrAnUnknown) {
  configuration += scripted("alice", R"(pickup = "no_answer")") +
                   scripted("alice", R"(quirks = ["fails_after_connecting"])");

  EXPECT_THAT(story_of(page("one")), ElementsAre("alice:calle:no_answer", "ben:calle:acknowledged"));
  EXPECT_THAT(story_of(page("two")), ElementsAre("alice:calle:unknown", "ben:calle:acknowledged"));
  EXPECT_THAT(twilio().legs_of("alice"), IsEmpty());
}

TEST_F(Failover, WhenEveryCarrierFailsTheLadderMovesOn) {
  configuration += scripted("alice", R"(quirks = ["never_rings"])");
  EXPECT_THAT(story_of(page()),
              ElementsAre("alice:calle:never_rang", "alice:twilio:never_rang", "ben:calle:acknowledged"));
}

TEST_F(Failover, PreflightNamesWhoeverNoCarrierReaches) {
  configuration =
      replaced(twilio_team("countries = [\"us\"]", R"("calle", "twilio")"), "+14155550101", "+351210000000");
  const Configuration& team = station().office.configuration;

  EXPECT_THAT(unreachable_people(team.oncall, team.people, team.carriers),
              ElementsAre("The carriers of the ladder default are not known to reach ben. CALL-E does not "
                          "dial PT. PT is not in twilio.countries."));
}

TEST(TwilioSettings, AFaultNamesItsPlace) {
  const auto refusal = [](const std::string& text) -> std::string {
    try {
      parse_configuration(text, "team.toml");
    } catch (const BadInput& error) {
      return error.what();
    }
    return "";
  };
  EXPECT_THAT(refusal(three_people + ladder_of(R"("alice")", R"(carriers = ["Twilio"])")),
              HasSubstr("needs a [twilio] table"));
  EXPECT_THAT(refusal(twilio_team("", R"("bridge")")), HasSubstr("needs a [twilio.bridge] table"));
  EXPECT_THAT(refusal(twilio_table("", "http://readback.example.com")),
              AllOf(HasSubstr("team.toml:4"), HasSubstr("https://")));
  EXPECT_THAT(refusal(twilio_table("", "https://read_back.example.com")), HasSubstr("Twilio refuses"));
  EXPECT_THAT(refusal(twilio_table("countries = ['France']")), HasSubstr("two-letter code"));
}

}  // namespace readback
