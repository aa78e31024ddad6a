#include "formats/calendar.hpp"
#include "support/audit.hpp"
#include "support/practice.hpp"

namespace readback {

using TheBook = InPractice;

TEST_F(TheBook, ASeriesKeepsItsHourAcrossAClockChangeAndIsAllOrNothing) {
  const int ann = client("Ann", 10);
  const Json series{
      {"client", ann}, {"start", "2027-03-22T10:00"}, {"repeat", {{"every_weeks", 1}, {"count", 3}}}};
  const int clash = visit(client("Bob", 11), "2027-04-05T10:15");
  EXPECT_EQ(send("POST", "/appointments", series).error(), "2027-04-05 10:00 overlaps another appointment.");
  EXPECT_THAT(diary(), ElementsAre("Bob 04-05 10:15"));

  EXPECT_EQ(must("PATCH", fmt::format("/appointments/{}", clash),
                 {{"start", "2027-04-05T11:00"}})["freed"]["start"],
            "2027-04-05T10:15:00+02:00");
  const int second = must("POST", "/appointments", series)["appointments"][1]["id"];
  EXPECT_THAT(diary(),
              ElementsAre("Ann 03-22 10:00", "Ann 03-29 10:00", "Ann 04-05 10:00", "Bob 04-05 11:00"));
  must("POST", fmt::format("/appointments/{}/cancel", second), {{"series", true}});
  EXPECT_THAT(diary(), ElementsAre("Ann 03-22 10:00", "Bob 04-05 11:00"));
}

TEST_F(TheBook, ThePlannerShowsGapsWithinTheHoursAndNeverDials) {
  Json hours = get("/practice")["hours"];
  hours[0] = {{{"opens", "14:00"}, {"closes", "16:00"}}, {{"opens", "09:00"}, {"closes", "12:00"}}};
  must("PATCH", "/practice", {{"hours", hours}});
  visit(client("Ann", 10), "2027-01-04T11:00", 45);
  std::vector<std::string> gaps;
  const Json planner = get("/planner?from=2027-01-04&days=1");
  for (const Json& gap : planner["gaps"])
    gaps.push_back(fmt::format("{} {}", text_member(gap, "start").substr(11, 5), gap["minutes"].get<int>()));

  EXPECT_THAT(gaps, ElementsAre("10:00 60", "11:45 15", "14:00 120"));
  must("POST", "/appointments/1/cancel");
  run_for(1h);
  EXPECT_EQ(database().value<int>("SELECT COUNT(*) FROM intents"), 0);
}

TEST_F(TheBook, ClientsAreFoundByNameOrNumberAndWaitInOrder) {
  const std::vector list{client("Zoé d'Arc", 10), client("Ann", 11), client("Bob", 12)};
  EXPECT_EQ(get("/clients?q=ZOE+D")["items"][0]["id"], list[0]);
  EXPECT_EQ(get("/clients?q=%2B1+415+555+0111")["items"][0]["name"], "Ann");
  EXPECT_EQ(get("/clients?limit=2&cursor=" + text_member(get("/clients?limit=2"), "next"))["items"][0]["id"],
            list[0]);

  for (const int id : list) must("PUT", fmt::format("/waiting-list/{}", id));
  must("PUT", fmt::format("/waiting-list/{}", list[2]), {{"position", 1}});
  must("DELETE", fmt::format("/waiting-list/{}", list[0]));
  const Json waiting = get("/campaign-draft?kind=freed_slot")["entries"];
  ASSERT_EQ(waiting.size(), 2U);
  EXPECT_EQ(waiting[0]["client"]["name"], "Bob");
}

TEST_F(TheBook, DoNotCallFollowsAClientToANewNumber) {
  const int ann = client("Ann", 10, {{"do_not_call", true}});
  EXPECT_EQ(must("PATCH", fmt::format("/clients/{}", ann), {{"phone", "+14155550111"}})["do_not_call"], true);
  EXPECT_EQ(must("POST", "/clients",
                 {{"name", "Al"}, {"phone", "+14155550110"}, {"do_not_call", false}})["do_not_call"],
            true);
}

TEST_F(TheBook, AClientIsExportedAndThenErasedFromEveryTable) {
  configuration = replaced(configuration, "[appointments]", "record = true\n[appointments]");
  const int id = client("Philippa Quince", 94, {{"notes", "Philippa prefers mornings"}});
  must("POST", "/appointments", {{"client", id}, {"start", "2027-01-08T10:00"}, {"reason", "Quince's knee"}});
  const int started = start_campaign(plan("confirmation", {id}));
  run_for(10s);
  EXPECT_EQ(send("DELETE", fmt::format("/clients/{}", id)).status, 409);
  run_for(10min);
  EXPECT_THAT(to_line(get(fmt::format("/clients/{}/export", id))),
              AllOf(HasSubstr("prefers mornings"), HasSubstr("after work")));

  must("DELETE", fmt::format("/clients/{}", id));
  run_for(1h);

  database().scrub();

  const std::string stored =
      lowercase(is_on_postgres() ? all_values_in(scratch.path())
                                 : read_file(scratch.at("readback.db"), limits::table_bytes));

  for (const char* trace : {"philippa", "quince", "after work", "4155550194"})
    EXPECT_EQ(stored.find(trace), std::string::npos) << trace;
  EXPECT_TRUE(std::filesystem::is_empty(scratch.at("recordings")));
  EXPECT_EQ(recipients(started)[0]["name"], "");
  EXPECT_EQ(get("/follow-ups")["total"], 0);
}

TEST_F(TheBook, TheFeedIsPrivateReadsBackAndHoldsNoReasons) {
  must("POST", "/appointments",
       {{"client", client("Ann; \\ \"Lee\", Jr", 10)}, {"start", "2027-01-08T10:00"}, {"reason", "knee"}});
  const std::string old = must("POST", "/practice/feed")["feed_path"];
  const std::string feed = get(must("POST", "/practice/feed")["feed_path"]);

  EXPECT_EQ(send("GET", old).status, 404);
  EXPECT_THAT(feed, Not(HasSubstr("knee")));
  const std::vector<CalendarEvent> events =
      read_calendar(feed, "feed", cctz::utc_time_zone(), Instant(), now() + 240h);
  ASSERT_EQ(events.size(), 1U);
  EXPECT_EQ(events[0].summary, "Ann; \\ \"Lee\", Jr");
  EXPECT_EQ(events[0].from, parse_time("2027-01-08T09:00:00Z"));
  EXPECT_EQ(must("POST", "/imports", feed)["appointments_added"], 0);
}

TEST_F(TheBook, OneSwitchChangesSamplesScriptsAndErrors) {
  must("POST", "/practice/samples");
  EXPECT_EQ(get("/waiting-list")["items"][0]["name"], "Emma Clarke");
  must("PATCH", "/practice", {{"language", "fr"}});
  language = "fr";

  EXPECT_EQ(get("/waiting-list")["items"][0]["name"], "Camille Martin");
  EXPECT_THAT(to_line(get("/planner?from=2027-01-04")),
              AllOf(HasSubstr("Mal de dos"), Not(HasSubstr("Back pain"))));
  EXPECT_THAT(text_member(get("/campaign-draft?kind=reminder"), "message"), HasSubstr("rappel"));
  EXPECT_EQ(send("POST", "/imports", "Nom;Téléphone\nAnn;12").error(),
            "la liste : ligne 2 : téléphone : n'est pas un numéro possible ; vérifiez son indicatif et sa "
            "longueur, et n'y mettez que des chiffres\nRien n'a été importé.");
}

TEST_F(TheBook, BadSettingsNameTheirFieldAndChangeNothing) {
  const Json before = get("/practice");
  for (const Json& change : Json::parse(
           R"([{"timezone": "../etc"}, {"country": "UK"}, {"hours": [[]]}, {"hours": 3}, {"usual_minutes": 0},
      {"calling_window": {"opens": "19:00", "closes": "09:00"}}, {"closed_days": [{"from": "soon", "until": "later"}]},
      {"own_phone": "12"}, {"language": "de"}, {"reminders": {"enabled": "yes"}}])")) {
    const Reply reply = send("PATCH", "/practice", change);
    EXPECT_EQ(reply.status, 400) << change;
    EXPECT_THAT(reply.error(), StartsWith(change.begin().key()));
  }
  EXPECT_EQ(get("/practice"), before);
}

}  // namespace readback
