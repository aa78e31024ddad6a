#include "support/practice.hpp"

namespace readback {

class Launching : public InPractice {
 protected:
  int with_visit(const std::string& name, int ending, const std::string& from = "2027-01-08T10:00") {
    const int id = client(name, ending);
    visit(id, from);
    return id;
  }

  void keep_diary_for(Duration time) {
    for (const Instant end = now() + time; now() < end; run_for(30min))
      database().transaction([&] { station().office.keep_diary(); });
  }
};

TEST_F(Launching, NeedsAPreviewThatStillHoldsAndStartsOnce) {
  const int ann = with_visit("Ann", 10);
  Json planned = plan("reminder", {ann});
  EXPECT_THAT(send("POST", "/campaigns", planned).error(), HasSubstr("preview the campaign first"));

  const Json preview = must("POST", "/campaign-preview", planned);
  EXPECT_EQ(preview["recipients"][0]["phone"], "+1********10");
  planned["approval"] = preview["approval"];
  must("PATCH", fmt::format("/clients/{}", ann), {{"phone", "+14155550111"}});
  EXPECT_THAT(send("POST", "/campaigns", planned).error(), HasSubstr("changed since the preview"));
  run_for(5min);
  EXPECT_EQ(rung(ann), 0);

  planned["approval"] = must("POST", "/campaign-preview", planned)["approval"];
  EXPECT_EQ(must("POST", "/campaigns", planned)["id"], must("POST", "/campaigns", planned)["id"]);
  run_for(5min);
  EXPECT_EQ(rung(ann), 1);
}

TEST_F(Launching, IsRefusedOutsideTheWindowOrOnAClosedDayButATrialIsNot) {
  const int ann = with_visit("Ann", 91);
  const auto refusal = [&] { return send("POST", "/campaigns", plan("confirmation", {ann})).error(); };
  must("PATCH", "/practice",
       {{"calling_window", {{"opens", "10:00"}, {"closes", "19:00"}}}, {"own_phone", "+14155550120"}});
  EXPECT_EQ(refusal(), "Clients are rung only between 10:00 and 19:00.");
  must("PATCH", "/practice",
       {{"closed_days", {{{"from", "2027-01-04"}, {"until", "2027-01-04"}, {"label", "Training"}}}}});
  language = "fr";
  EXPECT_EQ(refusal(), "C'est un jour de fermeture : personne n'est appelé.");

  const int trial =
      campaign("confirmation", {ann, with_visit("Bob", 11, "2027-01-08T11:00")}, {{"trial", true}});

  EXPECT_THAT(states(trial), ElementsAre("confirmed"));
  EXPECT_EQ(recipients(trial)[0]["attempts"][0]["phone"], "+1********20");
  EXPECT_EQ(rung(ann), 0);
  EXPECT_THAT(diary(), ElementsAre("Ann 01-08 10:00", "Bob 01-08 11:00"));
}

TEST_F(Launching, ACampaignThatRunsPastTheWindowWaitsForTheNextOpenDay) {
  start = *parse_time("2027-01-09T18:59:50+01:00");
  const std::vector list{with_visit("Ann", 10, "2027-01-12T10:00"),
                         with_visit("Bob", 11, "2027-01-12T11:00")};
  const int id = campaign("confirmation", list);
  run_for(37h);
  EXPECT_THAT(states(id), ElementsAre("confirmed", "to_call"));
  EXPECT_EQ(get(fmt::format("/campaigns/{}", id))["waits_until"], "2027-01-11T09:00:00+01:00");
  run_for(2h);
  EXPECT_THAT(states(id), ElementsAre("confirmed", "confirmed"));
}

TEST_F(Launching, TheWordsFollowTheClientAndAnEditedMessageStaysText) {
  const std::vector list{client("Ann", 10), client("Zoé", 11, {{"locale", "fr-FR"}})};
  visit(list[0], "2027-02-01T09:30");
  visit(list[1], "2027-02-01T14:00");
  must("PATCH", "/practice", {{"name", "Riverside"}});
  campaign("reminder", list, {{"message", "Hello {name}, bring your <towel> & shoes."}});

  EXPECT_THAT(last_heard_by(person_id_of(list[0])),
              AllOf(HasSubstr("calling for Riverside"), HasSubstr("Hello Ann, bring your <towel> & shoes."),
                    HasSubstr("February 1 at 9:30 AM")));
  EXPECT_THAT(last_heard_by(person_id_of(list[1])),
              AllOf(Not(HasSubstr("towel")), HasSubstr("lundi 1er février à 14 heures")));
  EXPECT_THAT(send("POST", "/campaign-preview", plan("reminder", list, {{"message", "{reason}"}})).error(),
              HasSubstr("not a placeholder"));
}

TEST_F(Launching, NobodyIsRemindedOfACancelledVisit) {
  const std::vector list{with_visit("Ann", 10), with_visit("Bob", 11, "2027-01-08T11:00")};
  const int id = start_campaign(plan("reminder", list));
  must("POST", "/appointments/1/cancel");
  run_for(5s);
  must("POST", "/appointments/2/cancel");
  run_for(5min);

  EXPECT_EQ(states(id)[0], "skipped:no_appointment");
  EXPECT_EQ(rung(list[0]), 0);
  EXPECT_THAT(last_heard_by(person_id_of(list[1])),
              AllOf(HasSubstr("no longer needs an answer"), Not(HasSubstr("reminder"))));
}

TEST_F(Launching, OurFailurePausesAndLeavesTheClientToCall) {
  const int id = campaign("confirmation", {with_visit("Ann", 99), with_visit("Bob", 11, "2027-01-08T11:00")});
  EXPECT_THAT(states(id), ElementsAre("to_call", "to_call"));
  EXPECT_EQ(get("/follow-ups")["total"], 0);

  must("POST", fmt::format("/campaigns/{}/resume", id));
  run_for(10min);
  EXPECT_THAT(states(id), ElementsAre("confirmed", "confirmed"));
}

TEST_F(Launching, ASpentBudgetPausesToo) {
  budget = {.most_calls = 2, .per_day = true};
  const int id = campaign("confirmation", {with_visit("Ann", 10), with_visit("Bob", 11, "2027-01-08T11:00")});

  EXPECT_THAT(states(id), ElementsAre("confirmed", "to_call"));
  EXPECT_THAT(text_member(get(fmt::format("/campaigns/{}", id)), "trouble"), HasSubstr("budget"));
}

TEST_F(Launching, AFollowUpCountsTriesAndTheLastMarksTheClientUnreachable) {
  start = *parse_time("2027-01-04T17:00:00+01:00");
  const int ann = with_visit("Ann", 92);
  campaign("confirmation", {ann});
  EXPECT_EQ(get("/follow-ups")["items"][0]["due_at"], "2027-01-05T09:00:00+01:00");
  EXPECT_EQ(must("PATCH", "/follow-ups/1", {{"due_at", "2027-01-05T11:00"}})["tries"], 1);
  run_for(24h);
  EXPECT_EQ(rung(ann), 1);

  for (int tries = 2; tries <= 3; ++tries) {
    EXPECT_EQ(get(fmt::format("/clients/{}", ann))["unreachable"], false);
    must("POST", "/follow-ups/1/start");
    EXPECT_EQ(send("POST", "/follow-ups/1/start").status, 409);
    run_for(5min);
    EXPECT_EQ(rung(ann), tries);
  }
  EXPECT_EQ(get(fmt::format("/clients/{}", ann))["unreachable"], true);
  EXPECT_EQ(get("/follow-ups")["total"], 0);
  EXPECT_THAT(text_member(get("/inbox")["items"][0], "message"), StartsWith("Ann could not be reached"));
}

TEST_F(Launching, AFamilySharesTheWeeksCap) {
  must("PATCH", "/practice", {{"calls_a_week", 1}});
  EXPECT_THAT(states(campaign("reminder", {with_visit("Ann", 10), with_visit("Al", 10, "2027-01-08T11:00")})),
              ElementsAre("confirmed", "skipped:weekly_cap"));
}

TEST_F(Launching, StandingRemindersRunOnlyOnceSwitchedOnAndOnceEach) {
  const std::vector list{with_visit("Ann", 10, "2027-01-05T10:00"), with_visit("Bob", 92, "2027-01-06T10:00"),
                         with_visit("Cy", 11, "2027-01-20T10:00")};
  keep_diary_for(24h + 30min);
  EXPECT_EQ(get("/campaigns")["total"], 0);

  must("PATCH", "/practice", {{"reminders", {{"enabled", true}, {"days_before", 1}}}});
  keep_diary_for(48h);
  EXPECT_THAT((std::vector{rung(list[0]), rung(list[1]), rung(list[2])}), ElementsAre(0, 1, 0));
}

TEST_F(Launching, ARefusalCancelsOnlyOnceItIsReadBack) {
  says("Ann", "says = ['Yes.', 'No.']\nquirks = ['hangs_up']");
  says("Bob", "says = ['Yes.', 'No.', 'No, no, I will be there.', 'Yes.', 'Yes.']");
  const int id = campaign("confirmation", {with_visit("Ann", 10), with_visit("Bob", 11, "2027-01-08T11:00")});

  EXPECT_THAT(states(id), ElementsAre("unclear", "confirmed"));
  EXPECT_THAT(diary(), ElementsAre("Ann 01-08 10:00", "Bob 01-08 11:00!"));
}

TEST_F(Launching, AHedgeOrAChangeOfMindAtTheReadBackCancelsNothing) {
  says("Ann", "says = ['Yes.', 'No.', \"Yeah maybe, I don't know yet.\"]");
  says("Bob", "says = ['Yes.', 'No.', 'Yes I am coming.', \"I'm coming.\", 'Yes.']");
  says("Cy", "says = ['Yes.', \"I can't come, cancel it and stop calling me.\"]");
  const int id = campaign("confirmation", {with_visit("Ann", 10), with_visit("Bob", 11, "2027-01-08T11:00"),
                                           with_visit("Cy", 12, "2027-01-08T12:00")});

  EXPECT_THAT(states(id), ElementsAre(Not("cancelled"), "confirmed", "review:readers_differ"));
  EXPECT_EQ(diary().size(), 3U);
}

TEST_F(Launching, ToKeepOnesOwnAppointmentTurnsAFreedSlotDown) {
  says("Ann", "says = ['Yes.', \"No thanks, I'll keep my appointment.\", 'Yes.']");
  says("Bob", "says = ['Yes.', \"I'll keep the one I have.\", 'Yes.']");
  says("Cy", "says = ['Yes.', 'Yes.', 'Yes, I will keep my appointment.']");
  const int id = campaign("freed_slot",
                          {with_visit("Ann", 10), with_visit("Bob", 11, "2027-01-08T11:00"),
                           with_visit("Cy", 12, "2027-01-08T12:00")},
                          slot("2027-01-05T15:00"));

  EXPECT_THAT(states(id), ElementsAre("declined", "declined", Not("accepted")));
}

TEST_F(Launching, ADayThatIsRuledOutIsNeitherARefusalNorOffered) {
  says("Ann", "says = ['Yes.', \"I can't do Monday.\", 'Yes.', 'Yes.']");
  says("Bob", "says = ['Yes.', 'Anything but Monday.', 'Yes.', 'Yes.']");
  const int id = campaign("booking", {client("Ann", 10), client("Bob", 11)});

  EXPECT_THAT(states(id), ElementsAre("booked", "booked"));
  EXPECT_THAT(diary(), testing::Each(Not(HasSubstr("01-04"))));
}

TEST_F(Launching, AYesThatCannotBeWrittenPausesTheSlot) {
  const std::vector list{with_visit("Ann", 10), client("Bob", 11)};
  const int id = start_campaign(plan("freed_slot", list, slot("2027-01-05T15:00")));
  run_for(5min, [&] { return last_heard_by(person_id_of(list[0])).find("I heard") != std::string::npos; });
  database().transaction([&] { database().run("UPDATE appointments SET cancelled = 1"); });
  run_for(10min);

  EXPECT_THAT(last_heard_by(person_id_of(list[0])), Not(HasSubstr("has been recorded")));
  EXPECT_EQ(get(fmt::format("/campaigns/{}", id))["pause"], "review");
  EXPECT_EQ(rung(list[1]), 0);
}

TEST_F(Launching, SwitchingStandingRemindersOffStopsThoseUnderWay) {
  const std::vector list{with_visit("Ann", 10, "2027-01-05T10:00"),
                         with_visit("Bob", 11, "2027-01-05T11:00")};
  run_for(5h);
  must("PATCH", "/practice", {{"reminders", {{"enabled", true}, {"days_before", 1}}}});
  database().transaction([&] { station().office.keep_diary(); });
  run_for(10s);
  must("PATCH", "/practice", {{"reminders", {{"enabled", false}, {"days_before", 1}}}});
  keep_diary_for(1h);
  EXPECT_THAT((std::vector{rung(list[0]), rung(list[1])}), ElementsAre(1, 0));
}

TEST_F(Launching, TheKeypadCanMoveAVisitAndTheBestFitIsOfferedFirst) {
  says("Ann",
       "says = ['[keypad 1]', '[keypad 3]', '[silence]', '[silence]', '[keypad 2]', '[keypad 1]', '[keypad "
       "1]']");
  says("Bob", "says = ['Yes.', 'Wednesday would be best.', 'Yes.', 'Yes.']");
  campaign("confirmation", {with_visit("Ann", 10)});
  campaign("rescheduling", {with_visit("Bob", 11, "2027-01-08T11:00")});

  EXPECT_THAT(diary(), ElementsAre(StartsWith("Ann 01-05"), StartsWith("Bob 01-06")));
}

}  // namespace readback
