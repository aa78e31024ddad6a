#include "outreach/in_event.hpp"

namespace readback {

using Notices = InEvent;

class NoticesByCarrier : public InEvent, public testing::WithParamInterface<const char*> {
 protected:
  NoticesByCarrier() { use_carrier(GetParam()); }
};
INSTANTIATE_TEST_SUITE_P(Both, NoticesByCarrier, testing::Values("calle", "twilio"));

TEST_P(NoticesByCarrier, EveryHouseholdConfirmsOrGetsAVisitAtTheCutoff) {
  begin(row("Ann", 10) + row("Bea", 11, "", "es") + row("Cy", 92, "+12125550112") + row("Di", 93) +
        row("Ed", 94) + row("Flo", 91) + row("Gia", 13, "", "vi") + row("Hal", 96));
  run_for(23h);
  EXPECT_THAT(states(), ElementsAre("confirmed", "confirmed", "confirmed", "visit_prepared:voicemail",
                                    "visit_prepared:wrong_number", "visit_prepared:refused",
                                    "language_callback:language", "in_review:unconfirmed"));
  std::vector<int> calls;
  for (const Json& notice : households()) calls.push_back(notice["calls"]);
  EXPECT_THAT(calls, ElementsAre(1, 1, 3, 3, 1, 1, 0, 1));

  run_for(2h);
  EXPECT_EQ(count("visits_pending"), 5);
  EXPECT_EQ(summary()["counts"]["live_reached"],
            Json::parse(R"({"count": 6, "of": 7, "of_what": "attempted"})"));
  EXPECT_EQ(households()[0]["evidence"], "I understand");
}

TEST_P(NoticesByCarrier, HelpIsKeptAsCodesAndDangerComesFirstAndPages) {
  says("Ann",
       "says = ['Yes.', 'Yes, I understand.', 'Yes.', 'Yes, my father is on oxygen.', \"Yes, he can't "
       "breathe.\"]");
  begin(row("Ann", 10) + row("Bea", 95));
  run_for(1h);

  const Json requests = get(the_event + std::string("/help"))["items"];
  ASSERT_EQ(requests.size(), 2U);
  EXPECT_EQ(requests[0]["danger"], true);
  EXPECT_EQ(report(requests[0]["incident"])["owner"], "alice");
  EXPECT_EQ((Json{requests[1]["kind"], requests[1]["urgency"], requests[1]["may_contact_provider"],
                  requests[1]["danger"]}),
            (Json{"supplies", "before_shutoff", true, false}));
  EXPECT_EQ(get("/inbox?limit=1")["items"][0]["kind"], "danger");
  EXPECT_THAT(states(), ElementsAre("confirmed", "confirmed"));
  std::string ledger;
  LedgerReader(database()).export_lines([&](std::string_view line) { ledger += line; });
  for (const char* word : {"oxygen", "insulin", "breathe"}) EXPECT_THAT(ledger, Not(HasSubstr(word)));
}

TEST_F(Notices, TheCarriersWordAloneConfirmsNothing) {
  const std::string claims_yes = "\nclaim = { outcome = 'yes' }";
  says("Ann",
       "says = [\"Hi, yes, this is the Smith family, we're not home right now, please leave your name and "
       "number\"]" +
           claims_yes);
  says("Bea", "says = ['Yes.', \"I couldn't hear a word. Correct?\"]" + claims_yes);
  says("Cy", "claim = { outcome = 'yes', confidence = 'medium' }");
  says("Di", "quirks = ['loses_result']");
  says("Ed", "quirks = ['events_differ']");
  says("Flo", "says = ['Yes, Sunrise answering service.', 'Yes.', 'Yes.', 'No.']" + claims_yes);
  begin(row("Ann", 10) + row("Bea", 11) + row("Cy", 12) + row("Di", 13) + row("Ed", 14) + row("Flo", 15));
  run_for(30min);

  EXPECT_THAT(states(), ElementsAre("waiting:voicemail", "in_review:unconfirmed", "in_review:unconfirmed",
                                    "in_review:unconfirmed", "in_review:contradicted", Not("confirmed")));
}

TEST_F(Notices, QuietHoursHoldUnlessAStageLiftsThemAndALaterYesCounts) {
  start = *parse_time("2027-01-04T02:00:00Z");
  event_settings =
      "stages = ['advance', 'imminent']\nlift_quiet_hours = ['imminent']\nladder = [{ number = 'primary' "
      "}]\n";
  says("Ann", "pickup = 'busy'");
  says("Ann", "");
  begin(row("Ann", 10) + row("Bea", 94));
  run_for(4h + 59min);
  EXPECT_EQ(count("calls_placed"), 0);
  run_for(30h);
  EXPECT_THAT(states(), ElementsAre("visit_prepared:busy", "visit_prepared:wrong_number"));

  run_for(10h);
  EXPECT_THAT(states("&stage=imminent"), ElementsAre("confirmed", "not_reached:wrong_number"));
  EXPECT_THAT(states(), ElementsAre("confirmed", "visit_prepared:wrong_number"));
}

TEST_F(Notices, AVisitNeedsANamedApprovalAndAnOperatorsWordIsCountedApart) {
  begin(row("Ann", 94) + row("Bea", 10, "", "vi"));
  run_for(1h);
  EXPECT_EQ(act(1, "record_visit", {{"result", "informed"}}).status, 409);
  EXPECT_EQ(act(1, "approve_visit").body["notices"][0]["notice"]["approved_by"], "olivia");
  act(1, "record_visit", {{"result", "notice_left"}});
  EXPECT_EQ(count("visits_pending"), 1);

  EXPECT_THAT(act(2, "confirm").error(), HasSubstr("must cite the evidence"));
  act(2, "confirm", {{"note", "Rang her at 10:05; she has dialysis"}});
  EXPECT_EQ(households()[1]["evidence"], "Rang her at 10:05; she has [health]");
  EXPECT_EQ(std::pair(count("confirmed"), count("confirmed_by_operator")), std::pair(0L, 1L));
}

TEST_F(Notices, HouseholdsComeAndGoWhileItRunsAndALateOneGetsAVisit) {
  const auto add = [&](const std::string& rows) {
    return must("POST", the_event + std::string("/households"), {{"roster", files(rows)["roster"]}});
  };
  begin(row("Ann", 92) + row("Bea", 94));
  run_for(10min);
  act(1, "remove");
  EXPECT_EQ(add(row("Bea", 10) + row("Cy", 11)),
            Json::parse(R"({"added": 1, "changed": 1, "unchanged": 0})"));
  run_for(25h);
  add(row("Di", 12));

  EXPECT_THAT(states(), ElementsAre("removed", "confirmed", "confirmed", "visit_prepared:never_dialled"));
  EXPECT_EQ(households()[0]["calls"], 1);
}

TEST_F(Notices, ARefusalOrAWrongNumberOutlastsVisitsAndCorrectionsButANewNumberIsRung) {
  event_settings = "stages = ['advance', 'imminent']\nlift_quiet_hours = ['imminent']\n";
  const auto add = [&](const std::string& rows) {
    return send("POST", the_event + std::string("/households"), {{"roster", files(rows)["roster"]}});
  };
  begin(row("Ann", 94) + row("Bea", 91) + row("Cy", 94) + row("Di", 10));
  run_for(1h);
  for (const int id : {1, 3}) act(id, "approve_visit");
  act(1, "record_visit", {{"result", "informed"}});
  add(row("Bea", 91, "+12125550111") + row("Cy", 12));
  EXPECT_THAT(add("Di,Zed,+12125550192,,en,Europe/Paris,500 Other Road\n").error(),
              HasSubstr("give it a new id"));
  run_for(45h);

  EXPECT_THAT(states("&stage=imminent"),
              ElementsAre("not_reached:wrong_number", "not_reached:refused", "confirmed", "confirmed"));
  EXPECT_EQ(households()[1]["calls"], 1);
}

TEST_F(Notices, ACancellationEndsTheWarningsAndIsToldToAll) {
  begin(row("Ann", 10) + row("Bea", 92));
  run_for(10min);
  must("POST", the_event + std::string("/announce"), {{"stage", "cancelled"}});
  run_for(30h);

  EXPECT_THAT(states(), ElementsAre("confirmed", "not_reached:no_answer"));
  EXPECT_THAT(household(1)["notices"][1]["attempts"][0]["transcript"].dump(),
              HasSubstr("has been cancelled"));
  EXPECT_EQ(households()[1]["calls"], 1);
}

TEST_F(Notices, AProviderIsAskedOnceWithPermissionAndHearsNothingOfTheResident) {
  says("Ann", "says = ['Yes.', 'Yes, I understand.', 'Yes.', 'Yes.', 'No.', 'A battery.', 'Yes.', 'No.']");
  begin(row("Ann", 10) + row("Beatrix", 95));
  run_for(20min);
  const auto ask = [&](int id) {
    return send("POST", fmt::format("{}/help/{}/stock-call", the_event, id), {{"provider", "corner"}});
  };
  EXPECT_THAT(ask(1).error(), HasSubstr("has not let us"));
  EXPECT_EQ(ask(2).status, 200);
  run_for(20min);

  EXPECT_THAT(ask(2).error(), HasSubstr("its one call"));
  EXPECT_EQ(household(2)["help"]["stock_call"]["status"], "in_stock");
  const auto stock_case =
      database().value<std::string>("SELECT stock_case_id FROM help_requests WHERE household_id = 2");
  for (const Record& record : LedgerReader(database()).records_of(*stock_case))
    EXPECT_THAT(record.entry.personal.dump(), Not(testing::ContainsRegex("Beatrix|Alder|insulin")));
}

TEST_F(Notices, APageThatArrivesMeanwhileIsTheNextCall) {
  std::string rows;
  for (int ending = 10; ending < 30; ++ending) rows += row(fmt::format("H{}", ending), ending);
  begin(rows);
  run_for(2min);
  const auto before = database().value<int>("SELECT COUNT(*) FROM intents");
  fire();
  run_for(3min);
  EXPECT_EQ(
      database().value<std::string>("SELECT job FROM intents ORDER BY created_at LIMIT 1 OFFSET ?", before),
      PagingJob::job_name);
}

TEST_F(Notices, ASpentBudgetCostsNobodyARungAndIsSaid) {
  budget = {.most_calls = 1, .urgent_share_percent = 0};
  begin(row("Ann", 10) + row("Bea", 11));
  run_for(1h);
  EXPECT_THAT(text_member(summary(), "trouble"), HasSubstr("budget"));
  EXPECT_THAT(states(), ElementsAre("confirmed", "waiting:never_dialled"));
  run_for(24h);
  EXPECT_THAT(states(), ElementsAre("confirmed", "visit_prepared:never_dialled"));
}

TEST_F(Notices, TheForecastShowsWhatLinesAndQuietHoursCost) {
  std::string rows;
  for (int index = 0; index < 3'000; ++index) rows += row(fmt::format("H{}", index), 10);
  const Json forecast = must("POST", "/outreach/preflight", files(rows))["forecast"];
  // Thirteen hours of 75-second calls, of which 54% confirm; and eleven hours without any.
  EXPECT_NEAR(forecast["reached"].get<double>(), 13 * 48 * 0.54, 40);
  EXPECT_NEAR(forecast["lost_to_quiet_hours"].get<double>(), 11 * 48 * 0.54, 40);

  // Three tries each, where 40% of calls go unanswered.
  Json with_enough = files(rows);
  with_enough["lines"] = forecast["lines_enough"];
  EXPECT_NEAR(must("POST", "/outreach/preflight", with_enough)["forecast"]["reached"].get<double>(),
              3'000 * 0.54 * (1 + 0.4 + 0.4 * 0.4), 60);
}

}  // namespace readback
