// The rules that only a running service keeps, and those about many incidents at once.
#include "oncall/report.hpp"
#include "support/paging.hpp"

namespace readback {
namespace {

Json storm_of(int count) {
  Json alerts = Json::array();
  for (int number = 1; number <= count; ++number)
    alerts.push_back({{"id", number}, {"title", fmt::format("Disk {} is full", number)}});
  return alerts;
}

}  // namespace

TEST_F(Paging, OneCallCoversAPersonsWaitingIncidents) {
  const auto incidents = page_payload("generic", storm_of(12));

  ASSERT_EQ(creates().size(), 2U);
  for (const Json& incident : incidents) {
    EXPECT_THAT(story_of(incident), ElementsAre("alice:acknowledged"));
    const std::size_t call = incident["attempts"][0]["incidents_on_call"] == 10 ? 0 : 1;
    EXPECT_THAT(creates()[call].body, HasSubstr(text_member(incident, "title")));
    EXPECT_THAT(creates()[1 - call].body, Not(HasSubstr(text_member(incident, "title"))));
  }
}

TEST_F(Paging, AnAcknowledgementCoversOnlyWhatTheAgentNamed) {
  phone("alice")
      .then({.replay = {{Speaker::bot, "Am I speaking with Alice Okafor?"},
                        {Speaker::user, "Speaking."},
                        {Speaker::bot,
                         "There are 2 incidents. Disk 1 is full. Are you taking all of these incidents?"},
                        {Speaker::user, "Yes, I'll take them, ten minutes."}}})
      .answers({"Speaking.", "No, I can't."});

  const auto incidents = page_payload("generic", storm_of(2));

  EXPECT_THAT(story_of(incidents[0]), ElementsAre("alice:acknowledged"));
  EXPECT_THAT(story_of(incidents[1]), ElementsAre("alice:not_named", "alice:declined", "ben:acknowledged"));
}

TEST_F(Paging, AYesToAParaphraseCoversNothingAndEachIsRungForAlone) {
  const auto told = [](const std::string& words) {
    return ScriptedCall{.replay = {{Speaker::bot, "Am I speaking with Alice Okafor?"},
                                   {Speaker::user, "Speaking."},
                                   {Speaker::bot, words + " Are you taking this incident?"},
                                   {Speaker::user, "Yes, I'll take it, ten minutes."}}};
  };
  phone("alice")
      .then(told("Something about disks."))
      .takes_it()
      .takes_it()
      .then(told("Disk full on db2."))
      .takes_it();

  for (const Json& incident : page_payload("generic", storm_of(2))) {
    EXPECT_THAT(story_of(incident), ElementsAre("alice:not_named", "alice:acknowledged"));
  }
  const auto alike = page_payload(
      "generic",
      Json::parse(R"([{"id": "a", "title": "Disk full"}, {"id": "b", "title": "Disk full on db2"}])"));
  EXPECT_THAT(story_of(alike[0]), ElementsAre("alice:not_named", "alice:acknowledged"));
  EXPECT_THAT(story_of(alike[1]), ElementsAre("alice:acknowledged"));
}

TEST_F(Paging, AMissedReminderGoesRoundTheWholeLadderAsItIsNow) {
  phone("alice").does(Pickup::no_answer).takes_it();
  phone("ben").takes_it().does(Pickup::no_answer);
  phone("carmen").does(Pickup::busy);
  page();
  configuration = three_people + ladder_of(R"("alice", "ben", "carmen")");

  serve_for(15min);

  EXPECT_THAT(story_of(page()), ElementsAre("alice:no_answer", "ben:acknowledged", "ben:no_answer",
                                            "carmen:busy", "alice:acknowledged"));
}

TEST_F(Paging, AnOwnerWhoHasLeftIsPassedOver) {
  configuration = three_people + ladder_of(R"("alice")");
  page();
  configuration = three_people + ladder_of(R"("ben")");
  configuration.replace(configuration.find("\"alice\""), 7, "\"alicia\"");

  serve_for(15min);

  EXPECT_EQ(page()["owner"], "ben");
}

TEST_F(Paging, AnIncidentThatComesDuringACallWaitsForTheNext) {
  configuration += "[calle]\nconcurrency = 5\n";
  meanwhile(10s, {{"id", "late"}, {"title", "Search is down"}});
  const Json first = page();
  serve_for(2min);

  const Json second = page("late");
  EXPECT_EQ(second["owner"], "alice");
  EXPECT_GE(second["attempts"][0]["started_at"], first["attempts"][0]["ended_at"]);
}

TEST_F(Paging, WaitingInTheQueueSpendsNoLadderTime) {
  for (int call = 0; call < 29; ++call) phone("alice").takes_it();
  phone("alice").answers({"Speaking.", "Call me back in ten minutes."}).takes_it();

  const auto incidents = page_payload("generic", storm_of(300));

  EXPECT_GT(*parse_time(incidents.back()["attempts"][0]["started_at"]) - start, 900s);
  EXPECT_THAT(story_of(incidents.back()), ElementsAre("alice:callback", "alice:acknowledged"));
}

TEST_F(Paging, APassedEtaRingsTheOwnerOnceAndThenGoesUp) {
  page();
  serve_for(9min);
  EXPECT_EQ(phone("alice").times_rung(), 1);

  serve_for(15min);

  const Json incident = page();
  EXPECT_THAT(story_of(incident),
              ElementsAre("alice:acknowledged", "alice:acknowledged", "ben:acknowledged"));
  EXPECT_EQ(incident["owner"], "ben");
}

TEST_F(Paging, TheOwnerIsRungAgainEvenAfterTheirShift) {
  configuration = team_changing_shift();
  phone("alice").takes_it().does(Pickup::no_answer);
  page();

  serve_for(15min);

  EXPECT_THAT(story_of(page()), ElementsAre("alice:acknowledged", "alice:no_answer", "ben:acknowledged"));
}

TEST_F(Paging, NobodyIsChasedForWhatIsResolvedWorkedOnOrLongPast) {
  page("long past");
  wait(48h);
  page("worked on");
  page("resolved");
  page_payload(
      "generic",
      Json::parse(
          R"([{"id": "worked on", "title": "t", "status": "working"}, {"id": "resolved", "status": "resolved"}])"));

  serve_for(1h);

  EXPECT_EQ(phone("alice").times_rung(), 3);
  EXPECT_THAT(inbox_kinds(), ElementsAre("overdue"));
}

TEST_F(Paging, ARerunOfPageNeverChasesAnOwner) {
  page();
  wait(30min);
  EXPECT_EQ(page()["attempts"].size(), 1U);
}

TEST_F(Paging, ALadderRepeatsAfterItsPause) {
  configuration = three_people + ladder_of(R"("alice", "ben")", "repeat = 1\nrepeat_after_seconds = 600");
  phone("alice").does(Pickup::no_answer);
  phone("ben").does(Pickup::busy);

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:no_answer", "ben:busy", "alice:no_answer", "ben:busy"));
  EXPECT_EQ(
      *parse_time(incident["attempts"][2]["started_at"]) - *parse_time(incident["attempts"][1]["ended_at"]),
      10min);
  EXPECT_EQ(incident["verdict"], "unacknowledged");
}

TEST_F(Paging, AServiceTakesAStalledLadderUpAgain) {
  meddler = [](const HttpRequest& /*request*/, const CarrierStage::PassOn& /*pass_on*/) {
    return calle_error(402, "insufficient_balance");
  };
  page();
  serve_for(10min);
  EXPECT_EQ(creates().size(), 3U);

  meddler = nullptr;
  serve_for(10min);

  EXPECT_EQ(phone("alice").times_rung(), 1);
  EXPECT_THAT(inbox_kinds(), Not(Contains("stalled")));
}

TEST_F(Paging, RoutesGoByServiceAndSeverity) {
  configuration += R"(
    [[oncall.ladders]]
    id = "data"
    rungs = ["carmen"]
    [[oncall.routes]]
    service = "*-db"
    severity = ["critical", "P1"]
    ladder = "data")";
  const auto owner = [&](const std::string& service, const std::string& severity) {
    return page_payload("generic", {{"id", service + severity},
                                    {"title", "t"},
                                    {"service", service},
                                    {"severity", severity}})[0]["owner"];
  };

  EXPECT_EQ(owner("Orders-DB", "p1"), "carmen");
  EXPECT_EQ(owner("orders-db", "warning"), "alice");
  EXPECT_EQ(owner("shop", "critical"), "alice");
}

}  // namespace readback
