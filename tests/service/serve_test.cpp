#include <fcntl.h>
#include <sys/stat.h>

#include <csignal>
#include <fstream>
#include <sstream>

#include "app/configuration.hpp"
#include "support/carrier_stage.hpp"
#include "support/served.hpp"

namespace readback {

TEST_F(Served, ItsModeMustBeSpelledOut) {
  EXPECT_THAT(run(with_team({"serve"})).err, HasSubstr("--sandbox or --live"));
  EXPECT_EQ(run(with_team({"serve", "--sandbox", "--listen", "8080"})).exit_code, 2);
  EXPECT_EQ(run(with_team({"serve", "--live", "--yes"})).exit_code, 2);
  EXPECT_FALSE(std::filesystem::exists(data));
}

TEST_F(Served, AnAlertIsPagedAndShownEverywhere) {
  serve();

  const Json incident = fire("Checkout is down");

  EXPECT_EQ(incident["owner"], "alice");
  EXPECT_EQ(incident["second_look"], "corroborated");
  EXPECT_EQ(get("/api/v1/incidents/" + text_member(incident, "id")).body["timeline"].back()["type"],
            "call.second_look");
  EXPECT_EQ(get("/api/v1/status").body["incidents"]["owned"], 1);
  EXPECT_EQ(get("/api/v1/stats?days=2").body["people"][0]["acknowledged"], 1);
  EXPECT_EQ(get("/healthz").status, 200);
  EXPECT_THAT(get("/metrics").raw.body, AllOf(HasSubstr(R"(readback_incidents{status="owned"} 1)"),
                                              HasSubstr(R"(readback_calls_total{result="acknowledged"} 1)")));
  EXPECT_EQ(get("/api/v1/ledger/verification").body["verified"], true);
  EXPECT_EQ(get("/api/v1/ledger/forgery").body["verification"]["verified"], false);
  EXPECT_EQ(get("/api/v1/ledger?limit=2").body["next"], "6");
  std::istringstream lines(log());
  for (std::string line; std::getline(lines, line);) EXPECT_TRUE(Json::parse(line).contains("event")) << line;
}

TEST_F(Served, AnOperatorCanConfirmByHandWorkAndResolve) {
  configuration +=
      "[sandbox]\ncalls = [{ person = 'alice', pickup = 'busy' }, { person = 'ben', pickup = 'busy' }]";
  serve();
  const std::string incident = "/api/v1/incidents/" + text_member(fire("Checkout is down", "unowned"), "id");
  EXPECT_EQ(get("/api/v1/inbox").body["items"][0]["kind"], "no_owner");
  EXPECT_EQ(post(incident + "/working").status, 409);
  EXPECT_EQ(post(incident + "/acknowledge", {{"person", "ben"}}).status, 400);

  const Json confirmed =
      post(incident + "/acknowledge", {{"person", "ben"}, {"evidence", "He rang me from +14155550101"}}).body;

  EXPECT_EQ(confirmed["owner"], "ben");
  EXPECT_EQ(confirmed["by_hand"]["operator"], "READBACK_TOKEN");
  EXPECT_EQ(get("/api/v1/stats").body["all"]["acknowledged"], 0);
  EXPECT_EQ(get("/api/v1/inbox").body["total"], 0);
  EXPECT_EQ(post(incident + "/acknowledge", {{"person", "alice"}, {"evidence", "Me too"}}).status, 409);
  EXPECT_EQ(post(incident + "/working").body["working"], true);
  EXPECT_EQ(post(incident + "/resolve").body["verdict"], "resolved");
}

TEST_F(Served, ListsArePagedWithoutLossOrRepeat) {
  serve();
  Json alerts = Json::array();
  for (int number = 0; number < 25; ++number) alerts.push_back({{"id", number}, {"status", "resolved"}});
  post("/hooks/alerts/generic", alerts);

  std::set<std::string> seen;
  int pages = 0;
  for (Json page{{"next", ""}}; !page["next"].is_null(); ++pages) {
    page = incidents("?limit=10&cursor=" + text_member(page, "next"));
    EXPECT_EQ(page["total"], 25);
    for (const Json& item : page["items"]) seen.insert(text_member(item, "id"));
  }
  EXPECT_EQ(std::pair(seen.size(), pages), std::pair(25UL, 3));
  EXPECT_EQ(incidents("?status=open")["total"], 0);
  EXPECT_EQ(get("/api/v1/people?limit=2&cursor=2").body["items"].size(), 1U);
  EXPECT_EQ(get("/api/v1/incidents?limit=0").status, 400);
}

TEST_F(Served, EveryAlertThatGotA2xxSurvivesAKill) {
  serve();
  HttpClient client;
  int accepted = 0;
  int sent = 0;
  const std::function<void()> send_one = [&] {
    client.send({"POST", url + "/hooks/alerts/generic", bearing(admin_token),
                 to_line({{"id", ++sent}, {"title", "t"}})},
                20s, [&](const HttpResult& result) {
                  if (!result.succeeded()) return;
                  if (++accepted == 500) stop(SIGKILL);
                  send_one();
                });
  };
  for (int sender = 0; sender < 48; ++sender) send_one();
  while (client.busy()) client.wait(1s);

  serve();

  ASSERT_TRUE(eventually([&] { return get("/api/v1/status").body["alerts_waiting"] == 0; }));
  EXPECT_GE(accepted, 500);
  EXPECT_GE(incidents("?limit=1")["total"], accepted);
}

TEST_F(Served, ALadderGoesOnAfterARestart) {
  configuration += "[sandbox]\ncalls = [{ person = 'alice', pickup = 'no_answer' }]";
  for (const int signal_number : {SIGTERM, SIGKILL}) {
    serve();
    fire(std::to_string(signal_number), "paging");
    stop(signal_number);
    serve();
    const Json incident = await("owned");
    EXPECT_EQ(incident["owner"], "ben");
    EXPECT_EQ(incident["attempts"].size(), 2U);
    stop(SIGTERM);
  }
}

TEST_F(Served, ALogThatNobodyReadsStopsNothing) {
  const std::string pipe = scratch.at("run-1.err");
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  const int unread = open(pipe.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  serve();
  std::filesystem::remove(pipe);
  scratch.write("run-1.err", "");
  Json alerts = Json::array();
  for (int number = 0; number < 1'000; ++number) alerts.push_back({{"id", number}, {"status", "resolved"}});

  post("/hooks/alerts/generic", alerts);

  EXPECT_EQ(fire("Checkout is down")["owner"], "alice");
  EXPECT_EQ(stop(SIGTERM).exit_code, 0);
  close(unread);
}

TEST_F(Served, ASpentBudgetShowsInTheApiAndTheMetrics) {
  serve({"--sandbox", "--max-calls", "1"});
  fire("first");

  EXPECT_THAT(text_member(fire("second", "stalled"), "failure"), HasSubstr("budget"));
  EXPECT_THAT(get("/metrics").raw.body, HasSubstr(R"(readback_incidents{status="stalled"} 1)"));
}

TEST_F(Served, AHangUpSignalTakesOnlyAValidConfiguration) {
  serve();
  const std::string file = with_team({}).at(1);
  const auto reload = [&](const std::string& text, const std::string& expected) {
    std::ofstream(file) << text;
    signal(SIGHUP);
    ASSERT_TRUE(eventually([&] { return log().find(expected) != std::string::npos; }));
  };

  reload(three_people + ladder_of(R"("nobody")"), "configuration.refused");
  EXPECT_EQ(fire("first")["owner"], "alice");
  EXPECT_EQ(get("/api/v1/inbox").body["items"][0]["kind"], "configuration");

  reload(three_people + ladder_of(R"("carmen")"), "configuration.reloaded");
  EXPECT_EQ(fire("second")["owner"], "carmen");
}

TEST_F(Served, AHeartbeatPagesWhenItStopsAndResolvesWhenItReturns) {
  configuration += "[[oncall.heartbeats]]\nid = 'backup'\nevery_seconds = 1";
  serve();

  EXPECT_EQ(await("owned")["title"], "The heartbeat backup has stopped");
  EXPECT_EQ(get("/api/v1/heartbeats").body["items"][0]["missed"], true);
  post("/api/v1/incidents/" + text_member(incidents()["items"][0], "id") + "/resolve");
  ASSERT_TRUE(eventually([&] { return incidents()["total"] == 2; }));
  EXPECT_EQ(post("/hooks/heartbeats/backup").status, 204);
  EXPECT_EQ(incidents("?status=resolved")["total"], 2);
  EXPECT_EQ(post("/hooks/heartbeats/other").status, 404);
}

TEST_F(Served, TheCarriersWebhookOnlyMakesUsLook) {
  configuration += "[serve]\npublic_url = 'https://pager.example.com/'\n[calle]\npoll_seconds = 60";
  const Configuration team = parse_configuration(configuration, "team.toml");
  const SystemClock clock;
  CarrierStage stage(scratch.at("carrier.db"), team.scripted_people, clock, {}, nullptr);
  variables.insert({{"CALLE_API_KEY", FakeCalle::key}, {"CALLE_BASE_URL", stage.url()}});
  serve({"--live", "--max-calls", "1", "--yes"});
  fire("Checkout is down", "paging");
  ASSERT_TRUE(eventually([&] { return stage.requests().size() >= 3; }));
  const Json create = Json::parse(stage.requests().front().body);
  EXPECT_EQ(create["webhook_url"], "https://pager.example.com/hooks/calle");

  const std::string lie = to_line(
      {{"id", "evt_1"},
       {"data", {{"metadata", create["metadata"]}, {"result", {{"outcome", "yes"}, {"minutes", 5}}}}}});
  EXPECT_EQ(send("POST", "/hooks/calle", lie, {{"call-e-event-id", "evt_2"}}).status, 400);
  for (int wake_up = 0; wake_up < 10; ++wake_up) {
    const std::size_t polls = stage.requests().size();
    EXPECT_EQ(send("POST", "/hooks/calle", lie, {{"call-e-event-id", "evt_1"}}).status, 204);
    ASSERT_TRUE(eventually([&] { return stage.requests().size() > polls; }));
  }
  EXPECT_EQ(incidents()["items"][0]["status"], "paging");
  EXPECT_EQ(get("/api/v1/ledger/forgery").status, 409);
  EXPECT_EQ(post("/api/v1/sandbox/alerts", {{"title", "t"}}).status, 409);
}

TEST_F(Served, TheShowcaseHasHistoryAndCanBeReadOnly) {
  launch({"demo", "--serve", "--read-only", "--data", data});

  EXPECT_GE(send("GET", "/api/v1/incidents", "", {}).body["total"], 40);
  EXPECT_EQ(send("GET", "/api/v1/ledger/forgery", "", {}).body["verification"]["verified"], false);
  EXPECT_EQ(post("/hooks/alerts/generic", {{"id", 1}, {"title", "t"}}).status, 403);
  EXPECT_EQ(get("/api/v1/users").status, 403);
  EXPECT_TRUE(eventually(
      [&] { return get("/metrics").raw.body.find("readback_calls_total{") != std::string::npos; }));
}

TEST_F(Served, DoctorNamesWhatWouldFailAndDialsNobody) {
  EXPECT_EQ(run(with_team({"doctor"})).exit_code, 0);

  Listener carrier([](const HttpRequest& /*request*/, std::size_t /*earlier*/) {
    return calle_error(401, "unauthorized");
  });
  variables.insert({{"CALLE_API_KEY", "wrong"}, {"CALLE_BASE_URL", carrier.url()}});
  configuration += R"(
    [[oncall.schedules]]
    id = "primary"
    timezone = "UTC"
    [pagerduty]
    from = "ops@example.com")";
  configuration.replace(configuration.find("es-ES"), 5, "fr-FR");

  const Ran ran = run(with_team({"doctor"}));

  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_THAT(ran.out,
              AllOf(HasSubstr("did not accept the key: HTTP 401"), HasSubstr("Nobody is on call for primary"),
                    HasSubstr("not known to reach carmen"), HasSubstr("PAGERDUTY_TOKEN: is not set")));
  ASSERT_EQ(carrier.requests().size(), 1U);
  EXPECT_EQ(carrier.requests()[0].method, "GET");
  EXPECT_FALSE(std::filesystem::exists(data));
}

}  // namespace readback
