#include "oncall/report.hpp"
#include "support/paging.hpp"

namespace readback {

TEST_F(Paging, AnAcknowledgementHasThreeQuotes) {
  phone("alice").answers({"Speaking.", "Yes, I'll take it.", "Give me ten minutes.", "That's right."});

  const Json incident = page();

  EXPECT_EQ(incident["verdict"], "acknowledged");
  EXPECT_EQ(incident["owner"], "alice");
  EXPECT_EQ(incident["eta_minutes"], 10);
  std::map<std::string, std::string> quotes;
  for (const Json& quote : incident["attempts"][0]["evidence"]) quotes[quote["role"]] += quote["quote"];
  EXPECT_THAT(quotes["identity"], HasSubstr("Speaking"));
  EXPECT_THAT(quotes["commitment"], HasSubstr("I'll take it"));
  EXPECT_THAT(quotes["eta"], HasSubstr("ten minutes"));
  EXPECT_EQ(phone("ben").times_rung(), 0);
  EXPECT_THAT(inbox_kinds(), IsEmpty());
}

TEST_F(Paging, YesWithoutMinutesRingsTheBackup) {
  phone("alice").answers({"Speaking.", "Yes, I'll take it.", "Soon."}).claiming(Outcome::yes, 5);
  phone("ben").answers({"This is Ben.", "I'm on it, ten minutes."});

  const Json incident = page();

  EXPECT_EQ(incident["owner"], "ben");
  EXPECT_EQ(phone("alice").times_rung(), 1);
  EXPECT_THAT(incident["warnings"], IsEmpty());
}

TEST_F(Paging, BothReadersMustAgree) {
  configuration = three_people + ladder_of(R"("alice", "ben", "carmen")");
  phone("alice").takes_it().claiming(Outcome::unclear, 0);
  phone("ben").takes_it().claiming(Outcome::yes, 15);
  phone("carmen").takes_it().with(Quirk::loses_result);

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:unconfirmed", "ben:unconfirmed", "carmen:unconfirmed"));
  EXPECT_EQ(exit_code_of(incident), ExitCode::answer_is_no);
}

TEST_F(Paging, AnEtaMustBeWithinTheLaddersBounds) {
  phone("alice").answers({"Speaking.", "I'll take it.", "In three hours."});
  EXPECT_EQ(page("first")["owner"], "ben");

  configuration = three_people + ladder_of(R"("alice", "ben")", "max_eta_minutes = 180");
  EXPECT_EQ(page("second")["eta_minutes"], 180);
}

TEST_F(Paging, EachKindOfSilenceCountsAndMovesOn) {
  configuration = three_people + ladder_of(R"("alice", "ben", "carmen", "alice")");
  phone("alice").does(Pickup::no_answer).does(Pickup::rejects);
  phone("ben").does(Pickup::busy);
  phone("carmen").does(Pickup::voicemail);

  const Json incident = page();

  EXPECT_THAT(story_of(incident),
              ElementsAre("alice:no_answer", "ben:busy", "carmen:voicemail", "alice:rejected"));
  EXPECT_EQ(incident["verdict"], "unacknowledged");
  EXPECT_EQ(incident["never_rang"], 0);
  EXPECT_THAT(to_line(incident["attempts"][2]["transcript"]), Not(HasSubstr("checkout")));
  EXPECT_THAT(inbox_kinds(), ElementsAre("no_owner"));
}

TEST_F(Paging, ADeclineMovesOn) {
  phone("alice").answers({"Speaking.", "No, I can't take it."});
  EXPECT_THAT(story_of(page()), ElementsAre("alice:declined", "ben:acknowledged"));
}

TEST_F(Paging, ADeclineCanEndTheLadder) {
  configuration = three_people + ladder_of(R"("alice", "ben")", R"(on_decline = "stop")");
  phone("alice").answers({"Speaking.", "No, I can't take it."});

  EXPECT_EQ(page()["verdict"], "declined");
  EXPECT_EQ(phone("ben").times_rung(), 0);
}

TEST_F(Paging, ACallBackRingsWhoeverHoldsTheRungByThen) {
  configuration = team_changing_shift();
  phone("alice").answers({"Speaking.", "Call me back in ten minutes."});

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:callback", "carmen:acknowledged"));
  const Json& request = incident["attempts"][0];
  EXPECT_EQ(request["callback"]["granted"], true);
  EXPECT_THAT(to_line(request["evidence"]), HasSubstr("Call me back"));
  EXPECT_EQ(*parse_time(incident["attempts"][1]["started_at"]) - *parse_time(request["ended_at"]), 10min);
}

TEST_F(Paging, ARungGetsOneCallBack) {
  phone("alice").answers({"Speaking.", "Call me back in two minutes."});
  EXPECT_THAT(story_of(page()), ElementsAre("alice:callback", "alice:callback", "ben:acknowledged"));
}

TEST_F(Paging, ACallBackWithNoRoomOrNoDelayGoesOnAtOnce) {
  configuration = three_people + ladder_of(R"("alice", "ben", "carmen")");
  phone("alice").answers({"Speaking.", "Call me back in fourteen minutes."});
  phone("ben").answers({"Speaking.", "Call me back later."});

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:callback", "ben:callback", "carmen:acknowledged"));
  EXPECT_EQ(incident["attempts"][0]["callback"]["refusal"], "the ladder has no room for it");
  EXPECT_LT(elapsed(), 3min);
}

TEST_F(Paging, SomebodyWhoWasToldItWasRecordedIsNamed) {
  phone("alice")
      .answers({"Speaking.", "Yes. I'm taking this incident.", "Ten minutes."})
      .with(Quirk::mishears)
      .with(Quirk::claims_recorded);
  phone("ben").takes_it().with(Quirk::claims_recorded);

  const Json incident = page();

  EXPECT_EQ(incident["owner"], "ben");
  ASSERT_EQ(incident["warnings"].size(), 1U);
  EXPECT_THAT(incident["warnings"][0].get<std::string>(),
              HasSubstr("told alice that their acknowledgement was recorded"));
  EXPECT_THAT(inbox_kinds(), ElementsAre("misled"));
}

TEST_F(Paging, AnOptOutHoldsForLaterIncidents) {
  phone("alice").answers({"Speaking.", "No. Never call this number again."});
  page("first");

  const Json incident = page("second");

  EXPECT_THAT(story_of(incident), ElementsAre("ben:acknowledged"));
  EXPECT_EQ(incident["skipped"][0]["guard"], "opted_out");
  EXPECT_EQ(phone("alice").times_rung(), 1);
}

TEST_F(Paging, DoNotCallCoversEverybodyOnThatNumber) {
  configuration += R"toml(
    [[people]]
    id = "alice-at-home"
    name = "Alice at home"
    phone = "+1 (415) 555-0100"
    timezone = "UTC"
    do_not_call = true)toml";

  const Json incident = page();

  EXPECT_EQ(incident["skipped"][0]["guard"], "do_not_call");
  EXPECT_THAT(story_of(incident), ElementsAre("ben:acknowledged"));
}

TEST_F(Paging, ASpentBudgetLeavesTheIncidentOpenAtItsRung) {
  budget.most_calls = 1;
  phone("alice").does(Pickup::no_answer);

  const Json stopped = page();
  EXPECT_EQ(exit_code_of(stopped), ExitCode::our_failure);
  EXPECT_THAT(text_member(stopped, "failure"), HasSubstr("budget of 1 call"));

  EXPECT_THAT(story_of(page()), ElementsAre("alice:no_answer", "ben:acknowledged"));
}

TEST_F(Paging, NumbersThatAreSpokenOrInAnAlertAreNeverStored) {
  phone("alice").answers({"Speaking.",
                          "I'll take it. My other number is 415 555 0177, card 4111 1111 1111 1111.",
                          "Ten minutes."});

  const Json incident = page_payload("generic", {{"id", "+14155550100"},
                                                 {"title", "Ring (415) 555-0188"},
                                                 {"link", "https://example.com/?to=%2B14155550101"}})
                            .at(0);

  EXPECT_EQ(incident["owner"], "alice");
  EXPECT_THAT(to_line(incident), Not(HasSubstr("4111 1111")));
}

}  // namespace readback
