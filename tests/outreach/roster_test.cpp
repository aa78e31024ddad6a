#include "outreach/in_event.hpp"
#include "support/program.hpp"

namespace readback {

using Rosters = InEvent;

TEST_F(Rosters, AsSpreadsheetsSaveThemReadLikeCleanOnes) {
  event_settings += "country = 'US'\n";
  const auto preview = [&](const std::string& file) {
    Json request = files("");
    request["roster"] = to_base64(file);
    return must("POST", "/outreach/preflight", request)["preview"];
  };
  const Json clean =
      preview(headings + std::string("7,José,+12125550110,,es,America/New_York,4 Alder Street\n"));
  ASSERT_EQ(clean.size(), 1U);
  EXPECT_EQ(
      preview("Medical baseline;;\r\n;;\r\nContact ID;First Name;PHONE;Language;Time "
              "Zone;Address\r\n;;\r\n7;Jos\xE9;(212) 555-0110;Spanish;america/new york;4 Alder Street\r\n"),
      clean);
  EXPECT_EQ(preview("\xEF\xBB\xBFtimezone\tcontact_id\tfirst_name\tphone\tlocale\taddress\nEastern Standard "
                    "Time\t7\t José \t12125550110\tES\t\"4 Alder Street, Apt 2\"\n"),
            clean);
}

TEST_F(Rosters, EveryBadRowIsListedAndBlocksTheRunUntilItIsSentToTheVisitList) {
  Json request =
      files(row("Ann", 10) + "Bea,Bea,2125550111,,en,Europe/Paris,1 Elm\nCy,Cy,+12125550112,,en,EST,\n" +
            row("Ann", 13) + ",Di,+12125550114,,en,Europe/Paris,2 Elm, Apt 3\n");
  const std::string refusal = send("POST", "/outreach/events", request).error();
  for (const char* fault : {"line 3, id Bea: phone: has no country code", "line 4, id Cy: timezone",
                            "line 4, id Cy: address: is empty", "contact_id: is also on line 2",
                            "): has more cells than there are headings"})
    EXPECT_THAT(refusal, HasSubstr(fault));
  EXPECT_EQ(get("/outreach/events")["total"], 0);

  request["bad_rows_to_visits"] = true;
  must("POST", "/outreach/events", request);
  run_for(1h);
  EXPECT_EQ(summary()["reasons"], Json::parse(R"({"bad_row": 4})"));
  EXPECT_EQ(std::tuple(count("in_scope"), count("visits_pending"), count("calls_placed")),
            std::tuple(5, 4, 1));
}

TEST_F(Rosters, NoHouseholdIsLostAboveTheHeadingsInQuotesOrForWantOfAnId) {
  Json request = files("");
  request["roster"] = to_base64(row("Ann", 10) + headings + row("Bea", 11));
  EXPECT_EQ(must("POST", "/outreach/preflight", request)["to_ring"], 2);
  EXPECT_THAT(send("POST", "/outreach/preflight",
                   files("A,Ann,+12125550110,,en,Europe/Paris,\"1 Elm\n" + row("Bea", 11) +
                         "C,Cy,+12125550112,,en,Europe/Paris,3 Elm\"\n"))
                  .error(),
              HasSubstr("line 2: a cell holds other rows"));

  begin(row("Ann", 10));
  for (const char* nameless :
       {",Di,+12125550113,,en,Europe/Paris,4 Elm\n", ",Ed,+12125550114,,en,Europe/Paris,5 Elm\n"})
    must("POST", the_event + std::string("/households"),
         {{"roster", files(nameless)["roster"]}, {"bad_rows_to_visits", true}});
  EXPECT_EQ(count("visits_pending"), 2);
}

TEST_F(Rosters, ExportedCellsStayText) {
  begin("=1+1,@SUM(A1),+12125550194,,en,Europe/Paris,\"<script>x</script>;=cmd\"\n");
  run_for(10min);
  const auto exported = [&](const std::string& format) -> std::string {
    return get(the_event + ("/export?what=visits&format=" + format));
  };
  EXPECT_THAT(exported("csv"), HasSubstr("\n'=1+1,'@SUM(A1),\"<script>x</script>;'=cmd\",'+1********94,"));
  EXPECT_THAT(exported("html"), HasSubstr("<td>&lt;script&gt;"));
}

class OutreachCommand : public Program {
 protected:
  Ran outreach(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "outreach");
    if (arguments[1] == "run") {
      arguments.insert(arguments.end(), {"--event", READBACK_SOURCE_DIR "/examples/outreach/event.toml",
                                         "--roster", READBACK_SOURCE_DIR "/examples/outreach/roster.csv"});
    }
    arguments.insert(arguments.end(), {"--data", data, "--json"});
    return run(arguments);
  }
};

TEST_F(OutreachCommand, TakingAnEventUpAgainKeepsItsCorrections) {
  outreach({"run", "--hold"});
  outreach({"add", "--roster",
            scratch.write("fix.csv",
                          "contact_id,first_name,phone,locale,timezone,address\nH05,Samuel,+14155550113,en,"
                          "America/Los_Angeles,59 Elm Court\n")});
  EXPECT_EQ(outreach({"run"}).json()["households"][4]["address"], "59 Elm Court");
}

TEST_F(OutreachCommand, TheExampleShowsEveryPathAndCanBeHeldBeforeItsCutoff) {
  const Json held = outreach({"run", "--hold"}).json();
  EXPECT_EQ(
      held["buckets"],
      Json::parse(
          R"({"confirmed": 5, "in_review": 2, "language_callback": 1, "unknown": 1, "visit_prepared": 3})"));
  EXPECT_EQ(outreach({"confirm", "H07", "--by", "dana", "--note", "Spoke to Linh"}).json()["state"],
            "confirmed_by_operator");

  const Ran whole = outreach({"run"});
  EXPECT_EQ(whole.exit_code, 1);
  EXPECT_EQ(whole.json()["buckets"],
            Json::parse(R"({"confirmed": 5, "confirmed_by_operator": 1, "visit_prepared": 6})"));
  EXPECT_EQ(whole.json()["calls_placed"], held["calls_placed"]);
  EXPECT_EQ(outreach({"report"}).json()["households"].size(), 12U);
  EXPECT_EQ(run({"ledger", "verify", "--data", data}).exit_code, 0);
}

}  // namespace readback
