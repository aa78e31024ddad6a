// What the engine makes of each way in which CALL-E has been seen to misbehave.
#include "oncall/report.hpp"
#include "support/paging.hpp"

namespace readback {

using Field = Paging;

TEST_F(Field, ALostReplyIsAskedForAgainInTheSameBytes) {
  phone("alice").takes_it().with(Quirk::loses_reply);

  EXPECT_EQ(page()["owner"], "alice");

  ASSERT_EQ(creates().size(), 2U);
  EXPECT_EQ(creates()[0].body, creates()[1].body);
  EXPECT_EQ(creates()[0].headers.at("idempotency-key"), creates()[1].headers.at("idempotency-key"));
  EXPECT_EQ(phone("alice").times_rung(), 1);
}

TEST_F(Field, ASlowCreateIsWaitedOut) {
  phone("alice").takes_it().with(Quirk::slow_create);

  EXPECT_EQ(page()["owner"], "alice");
  EXPECT_GT(creates().size(), 2U);
  EXPECT_EQ(phone("alice").times_rung(), 1);
}

TEST_F(Field, ACallStuckInTheQueueIsCancelledAndNeverRings) {
  phone("alice").takes_it().with(Quirk::long_queue);

  const Json incident = page();
  wait(2h);

  EXPECT_THAT(story_of(incident), ElementsAre("alice:never_rang", "ben:acknowledged"));
  EXPECT_EQ(incident["never_rang"], 1);
  EXPECT_EQ(phone("alice").times_rung(), 0);
}

TEST_F(Field, ACallThatNeverEndsIsUnknownAfterFiveMinutes) {
  phone("alice").takes_it().with(Quirk::never_ends);

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:unknown", "ben:acknowledged"));
  EXPECT_EQ(*parse_time(incident["attempts"][1]["started_at"]) - start, 300s);
  EXPECT_EQ(phone("alice").times_rung(), 1);
}

TEST_F(Field, ALateYesTakesAnIncidentThatNobodyOwns) {
  phone("alice").takes_it().with(Quirk::never_ends);
  phone("ben").does(Pickup::no_answer);
  EXPECT_EQ(exit_code_of(page()), ExitCode::unknown);

  wait(24h * 22);
  const Json incident = page();

  EXPECT_EQ(incident["owner"], "alice");
  EXPECT_EQ(incident["attempts"][0]["late"], true);
  EXPECT_THAT(creates(), IsEmpty());
}

TEST_F(Field, ALateYesDisplacesNoOwnerAndItsOptOutHolds) {
  phone("alice")
      .answers({"Speaking.", "I'll take it, ten minutes. And never call this number again."})
      .with(Quirk::never_ends);
  page();

  wait(24h * 22);
  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:acknowledged", "ben:acknowledged"));
  EXPECT_EQ(incident["owner"], "ben");
  EXPECT_THAT(inbox_kinds(), Contains("conflict"));
  EXPECT_EQ(page("another")["skipped"][0]["guard"], "opted_out");
}

TEST_F(Field, ALineThatStaysTakenIsWaitedFor) {
  phone("alice").does(Pickup::no_answer).with(Quirk::keeps_slot);

  EXPECT_THAT(story_of(page()), ElementsAre("alice:no_answer", "ben:acknowledged"));
  EXPECT_GT(elapsed(), 2min);
}

TEST_F(Field, AZeroSecondHangUpDoesNotUseUpTheRung) {
  phone("alice").takes_it().with(Quirk::never_rings).takes_it();
  phone("ben").does(Pickup::no_answer);

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:never_rang", "ben:no_answer", "alice:acknowledged"));
  EXPECT_NE(creates().front().headers.at("idempotency-key"), creates().back().headers.at("idempotency-key"));
}

TEST_F(Field, ALadderOnWhichNoPhoneRangIsOurFailure) {
  phone("alice").takes_it().with(Quirk::never_rings).takes_it().with(Quirk::never_rings).takes_it();
  phone("ben").takes_it().with(Quirk::never_rings);

  const Json incident = page();
  EXPECT_EQ(exit_code_of(incident), ExitCode::our_failure);
  EXPECT_NE(incident["verdict"], "unacknowledged");
  EXPECT_EQ(incident["never_rang"], 4);

  EXPECT_EQ(page()["owner"], "alice");
}

TEST_F(Field, AFailedCallMayHaveRungAndIsNeverRedialled) {
  phone("alice").takes_it().with(Quirk::fails_after_connecting);
  phone("ben").takes_it().with(Quirk::submission_unknown);

  EXPECT_THAT(story_of(page()), ElementsAre("alice:unknown", "ben:unknown"));
  EXPECT_EQ(page()["verdict"], "unknown");
  EXPECT_THAT(creates(), IsEmpty());
}

TEST_F(Field, AMailboxIsNoAcknowledgementWhateverTheCarrierClaims) {
  phone("alice").does(Pickup::voicemail).claiming(Outcome::yes, 10);
  EXPECT_THAT(story_of(page()), ElementsAre("alice:voicemail", "ben:acknowledged"));
}

TEST_F(Field, AnAgentThatSkipsTheIdentityCheckProvesNothing) {
  phone("alice").takes_it().with(Quirk::talks_through_identity);

  const Json attempt = page()["attempts"][0];

  EXPECT_EQ(attempt["result"], "unconfirmed");
  EXPECT_EQ(attempt["reason"], "They never confirmed who they are.");
}

TEST_F(Field, AGoodAnswerSurvivesASloppyRecord) {
  phone("alice")
      .takes_it()
      .with(Quirk::splits_turns)
      .with(Quirk::thinks_aloud)
      .with(Quirk::odd_timestamps)
      .with(Quirk::mangles_name);
  EXPECT_EQ(page()["owner"], "alice");
}

TEST_F(Field, TheLocaleIsSentSoThatSpanishIsHeardAsSpanish) {
  configuration = three_people + ladder_of(R"("carmen")");

  EXPECT_EQ(page()["owner"], "carmen");
  EXPECT_EQ(Json::parse(creates()[0].body)["locale"], "es-ES");
}

TEST_F(Field, AScreenedTaskIsNotSentAgain) {
  phone("alice").takes_it().with(Quirk::content_screen);
  phone("ben").does(Pickup::no_answer);

  EXPECT_THAT(story_of(page()), ElementsAre("alice:never_rang", "ben:no_answer"));
  EXPECT_EQ(creates().size(), 2U);
}

}  // namespace readback
