#include "base/text.hpp"
#include "support/sandboxed.hpp"

namespace readback {

class RingingBack : public Sandboxed {
 protected:
  void SetUp() override { configuration = twilio_team("texts = \"all\"") + nobody_answers; }

  void rings_back(const std::string& person, std::vector<std::string> lines) {
    twilio().ring_in(person, {.says = std::move(lines), .quirks = {Quirk::hangs_up}});
    run_for(90s);
  }

  void texts(const std::string& person, const std::string& words) {
    twilio().text_in(person, words);
    run_for(5s);
  }

  const std::string nobody_answers =
      scripted("alice", R"(pickup = "no_answer")") + scripted("ben", R"(pickup = "no_answer")");
  const std::vector<std::string> takes_it{"Yes, it's me.", "I'll take it, five minutes.", "Yes."};
};

TEST_F(RingingBack, TheyHearWhatTheyMissedAndCanTakeIt) {
  const std::string incident = page()["id"];
  EXPECT_THAT(twilio().texts_to("alice"),
              ElementsAre(AllOf(HasSubstr("tried to phone"), Not(HasSubstr("checkout")))));

  rings_back("alice", takes_it);

  EXPECT_THAT(
      last_heard_by("alice"),
      testing::ContainsRegex("AI assistant.*Am I speaking with Alice.*checkout is down.*has been recorded"));
  EXPECT_EQ(report(incident)["owner"], "alice");
  EXPECT_EQ(report(incident)["attempts"][2]["rang_back"], true);
  EXPECT_THAT(inbox_kinds(), IsEmpty());
  EXPECT_EQ(Intents(database()).count_charged_since(start - 1h), 2);
}

TEST_F(RingingBack, ItStopsALadderThatIsStillClimbing) {
  configuration = replaced(twilio_team(), R"("alice", "ben")", R"("alice", "ben", "carmen")") +
                  scripted("alice",
                           "pickup = \"busy\"\nrings_back_after_seconds = 1\nsays = [\"Yes.\", \"On it, five "
                           "minutes.\", \"Yes.\"]") +
                  scripted("ben", R"(pickup = "no_answer")");

  EXPECT_EQ(page()["owner"], "alice");
  EXPECT_EQ(times_rung("carmen"), 0);
}

TEST_F(RingingBack, SomebodyElseOnTheirPhoneHearsNothing) {
  const std::string incident = page()["id"];
  rings_back("alice", {"No, this is her son.", "I'll take it, five minutes.", "Yes."});

  EXPECT_THAT(last_heard_by("alice"), Not(HasSubstr("checkout")));
  EXPECT_EQ(report(incident)["owner"], nullptr);
}

TEST_F(RingingBack, StrangersAndThoseWeHaveNotRungLatelyHearThatNothingWaits) {
  page();
  rings_back("a stranger", takes_it);
  rings_back("carmen", takes_it);
  fire("checkout is down", "resolved");
  run_for(25h);
  rings_back("alice", takes_it);

  EXPECT_THAT(last_heard_by("a stranger"), HasSubstr("Nothing is waiting"));
  EXPECT_THAT(last_heard_by("carmen"), HasSubstr("No hay nada pendiente"));
  EXPECT_THAT(last_heard_by("alice"), HasSubstr("Nothing is waiting"));
}

TEST_F(RingingBack, ItNeverDisplacesAnOwner) {
  const std::string incident = page()["id"];
  rings_back("ben", takes_it);
  rings_back("alice", takes_it);

  EXPECT_THAT(last_heard_by("alice"), testing::ContainsRegex("checkout is down.*no longer needs an answer"));
  EXPECT_EQ(report(incident)["owner"], "ben");
}

TEST_F(RingingBack, EachThingMissedGetsItsTurn) {
  page("checkout is down");
  const std::string search = page("search is down")["id"];

  rings_back("alice", {"Yes.", "No, I can't."});
  EXPECT_THAT(last_heard_by("alice"),
              AllOf(HasSubstr("search is down"), HasSubstr("Something else is waiting")));
  rings_back("alice", takes_it);
  EXPECT_THAT(last_heard_by("alice"), HasSubstr("checkout is down"));
  EXPECT_EQ(report(search)["owner"], nullptr);
}

TEST_F(RingingBack, ATextNeverConfirmsAndIsAnsweredOnce) {
  const std::string incident = page()["id"];
  texts("alice", "YES I'll take it, 5 minutes");
  texts("alice", "Stop the deploy, I am on it");

  const std::vector<Leg> legs = twilio().legs_of("alice");
  EXPECT_THAT(legs.at(1).heard, ElementsAre(HasSubstr("cannot confirm")));
  EXPECT_THAT(legs.at(2).heard, IsEmpty());
  EXPECT_EQ(report(incident)["owner"], nullptr);
  EXPECT_THAT(inbox_kinds(), Not(testing::Contains("opt_out")));
}

TEST_F(RingingBack, StopEndsCallsAndTexts) {
  texts("alice", " Stop. ");
  texts("ben", "ARRÊT");

  EXPECT_EQ(page()["skipped"].size(), 2U);
  EXPECT_EQ(times_rung("alice") + times_rung("ben"), 0);
  EXPECT_THAT(twilio().texts_to("alice"), IsEmpty());
  EXPECT_THAT(inbox_kinds(), testing::Contains("opt_out").Times(2));
}

}  // namespace readback
