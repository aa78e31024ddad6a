#include "support/practice.hpp"

namespace readback {

class Cascade : public InPractice {
 protected:
  static constexpr const char* tuesday = "2027-01-05T15:00";
  Json show(int id) { return get(fmt::format("/campaigns/{}", id)); }
  Json act(int id, const char* action) { return must("POST", fmt::format("/campaigns/{}/{}", id, action)); }
};

TEST_F(Cascade, EndsAtTheFirstYesAndNeverDialsTheSparedOrTheFlagged) {
  const int flagged = client("Ann", 10);
  // Her husband's number is hers, however it was typed.
  must("POST", "/clients", {{"name", "Al"}, {"phone", "001 (415) 555-0110"}, {"do_not_call", true}});
  const std::vector list{flagged, client("Bob", 91), client("Cy", 92), client("Di", 11), client("Ed", 12)};
  for (const int id : list) must("PUT", fmt::format("/waiting-list/{}", id));

  const int id = campaign("freed_slot", list, slot(tuesday));

  EXPECT_THAT(states(id), ElementsAre("skipped:do_not_call", "declined", "no_answer", "accepted", "spared"));
  EXPECT_THAT((std::vector{rung(list[0]), rung(list[1]), rung(list[2]), rung(list[3]), rung(list[4])}),
              ElementsAre(0, 1, 1, 1, 0));
  EXPECT_THAT(diary(), ElementsAre("Di 01-05 15:00!"));
  EXPECT_EQ(show(id)["filled"], true);
  EXPECT_EQ(get("/waiting-list")["total"], 4);
  EXPECT_EQ(get("/follow-ups")["total"], 0);
}

TEST_F(Cascade, NeverHasTwoCallsAtOnce) {
  const std::vector list{client("Ann", 91), client("Bob", 96), client("Cy", 10)};
  const int id = start_campaign(plan("freed_slot", list, slot(tuesday)));
  run_for(20min, [&] {
    EXPECT_LE(database().value<int>("SELECT COUNT(*) FROM intents WHERE due_at IS NOT NULL"), 1);
    return false;
  });
  EXPECT_THAT(states(id), ElementsAre("declined", "unclear", "accepted"));
}

TEST_F(Cascade, AnotherDateIsBookedWhileItGoesOn) {
  const int id = campaign("freed_slot", {client("Ann", 95), client("Bob", 10)}, slot(tuesday));

  EXPECT_THAT(states(id), ElementsAre("booked", "accepted"));
  EXPECT_THAT(diary(), ElementsAre("Ann 01-04 13:00!", "Bob 01-05 15:00!"));
}

TEST_F(Cascade, ATakersOldSlotIsOfferedInTurnAndThoseWhoAreEarlierAreSkipped) {
  const std::vector list{client("Ann", 10), client("Bob", 11), client("Cy", 12), client("Di", 13)};
  visit(list[0], "2027-01-05T09:00");
  visit(list[1], "2027-01-12T10:00");
  visit(list[2], "2027-01-08T10:00");

  const int id = campaign("freed_slot", list, slot(tuesday));

  EXPECT_THAT(states(id), ElementsAre("skipped:already_earlier", "accepted", "spared", "spared"));
  EXPECT_THAT(states(id + 1), ElementsAre("skipped:already_earlier", "skipped:already_earlier", "accepted"));
  EXPECT_THAT(diary(),
              ElementsAre("Ann 01-05 09:00", "Bob 01-05 15:00!", "Cy 01-08 10:00", "Di 01-12 10:00!"));
  EXPECT_EQ(rung(list[0]) + rung(list[2]), 0);
}

TEST_F(Cascade, AnUnfilledSlotIsShownAsUnfilled) {
  const int id = campaign("freed_slot", {client("Ann", 91)}, slot(tuesday));

  EXPECT_EQ(show(id)["filled"], false);
  EXPECT_EQ(get("/planner?from=2027-01-04")["campaigns"][0]["filled"], false);
  EXPECT_EQ(get("/inbox")["items"][0]["campaign"], id);
}

TEST_F(Cascade, OfferedTimesAreHeldAndTheBookIsCheckedBeforeEachDial) {
  const std::vector list{client("Ann", 92), client("Bob", 10)};
  const int walk_in = client("Cy", 11);
  const int id = start_campaign(plan("freed_slot", list, slot(tuesday)));
  run_for(5s);
  EXPECT_EQ(get("/planner?from=2027-01-04")["holds"].size(), 4U);
  EXPECT_THAT(send("POST", "/appointments", {{"client", walk_in}, {"start", "2027-01-05T15:15"}}).error(),
              HasSubstr("on offer in a call"));

  act(id, "pause");
  run_for(2min);
  visit(walk_in, tuesday);
  act(id, "resume");
  run_for(5min);

  EXPECT_THAT(states(id), ElementsAre("no_answer", "spared"));
  EXPECT_EQ(rung(list[1]), 0);
}

TEST_F(Cascade, AYesToASlotThatACalendarHasTakenGoesToTheOperatorWithItsQuote) {
  use_carrier("calle");
  const int id = start_campaign(plan("freed_slot", {client("Ann", 10)}, slot(tuesday)));
  run_for(15s);
  must("POST", "/imports", "name,phone,start\nZed,+14155550150,2027-01-05 15:00");
  run_for(5min);

  EXPECT_THAT(states(id), ElementsAre("review:not_free"));
  EXPECT_THAT(get("/recipients-to-review")["items"][0]["notes"][0].get<std::string>(),
              HasSubstr("that's fine"));
  EXPECT_THAT(diary(), ElementsAre("Zed 01-05 15:00"));
}

TEST_F(Cascade, ADateThatWasNotOfferedOrOnWhichTheReadersDifferIsNotBooked) {
  use_carrier("calle");
  says("Ann",
       R"(replay = [{speaker = "bot", text = "Am I speaking with Ann?"}, {speaker = "user", text = "Yes."},
    {speaker = "bot", text = "Would you like to take the appointment on Tuesday, January 5 at 3 PM?"},
    {speaker = "user", text = "No. Could I come on Friday the 15th at 10 AM?"},
    {speaker = "bot", text = "Friday, January 15 at 10 AM is free. Does that work for you?"}, {speaker = "user", text = "Yes, perfect."}])");
  says("Bob", R"(claim = {outcome = "moved", at = "2027-01-05T16:30"})");
  const std::vector list{client("Ann", 10), client("Bob", 11), client("Cy", 12)};

  const int id = campaign("freed_slot", list, slot(tuesday));

  // Bob may believe that he has the slot, so Cy is not offered it yet.
  EXPECT_THAT(states(id), ElementsAre("review:not_offered", "review:readers_differ", "to_call"));
  EXPECT_EQ(show(id)["pause"], "review");
  EXPECT_THAT(diary(), IsEmpty());
  visit(list[1], tuesday);
  must("POST", fmt::format("/recipients/{}/reviewed", recipients(id)[1]["id"].get<int>()));
  EXPECT_EQ(states(id)[2], "spared");
}

TEST_F(Cascade, ALateYesNeverDisplacesABookingAndFetchingOnlyReads) {
  use_carrier("calle");
  configuration += "[calle]\nconcurrency = 2\n";
  says("Ann", R"(quirks = ["never_ends"])");
  const std::vector list{client("Ann", 10), client("Bob", 11)};
  const int id = campaign("freed_slot", list, slot("2027-02-05T15:00"));
  EXPECT_THAT(states(id), ElementsAre("unknown", "to_call"));
  EXPECT_EQ(show(id)["pause"], "unknown_result");

  act(id, "fetch");
  run_for(1min);
  EXPECT_EQ(rung(list[0]) + rung(list[1]), 1);
  act(id, "resume");
  run_for(5min);
  station().idle_until(now() + 24h * 21);
  act(id, "fetch");
  run_for(1min);

  EXPECT_THAT(states(id), ElementsAre("review:not_free", "accepted"));
  EXPECT_THAT(diary(), ElementsAre("Bob 02-05 15:00!"));
}

TEST_F(Cascade, SomebodyWhoRingsBackCanTakeASlotThatIsStillFree) {
  const int ann = client("Ann", 92);
  const int id = campaign("freed_slot", {ann}, slot(tuesday));
  twilio().ring_in(person_id_of(ann), {.says = {"Yes, it's me.", "Yes please.", "Yes."}});
  run_for(2min);

  EXPECT_THAT(states(id), ElementsAre("accepted"));
  EXPECT_EQ(show(id)["filled"], true);
  EXPECT_EQ(get("/follow-ups")["total"], 0);
}

TEST_F(Cascade, AClientCanEndOffersOrAllCallsByVoice) {
  says("Ann", R"(says = ["Yes.", "No thanks, and please take me off the waiting list."])");
  const std::vector list{client("Ann", 10), client("Bob", 97)};
  campaign("freed_slot", list, slot(tuesday));

  const Json ann = get(fmt::format("/clients/{}", list[0]));
  EXPECT_EQ(ann["no_offers"], true);
  EXPECT_EQ(ann["do_not_call"], false);
  const Json preview = must("POST", "/campaign-preview", plan("freed_slot", list, slot(tuesday)));
  EXPECT_EQ(preview["recipients"][0]["skip"], "no_offers");
  EXPECT_EQ(preview["recipients"][1]["skip"], "do_not_call");
}

TEST_F(Cascade, StoppingRingsNobodyMoreAndFreesWhatWasHeld) {
  const std::vector list{client("Ann", 10), client("Bob", 11)};
  const int id = start_campaign(plan("freed_slot", list, slot(tuesday)));
  run_for(10s);
  act(id, "stop");
  run_for(5min);

  EXPECT_EQ(states(id)[1], "not_called");
  EXPECT_THAT(diary(), IsEmpty());
  EXPECT_THAT(get("/planner?from=2027-01-04")["holds"], IsEmpty());
}

}  // namespace readback
