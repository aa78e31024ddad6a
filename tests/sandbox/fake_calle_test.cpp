#include "app/configuration.hpp"
#include "carriers/calle/task.hpp"
#include "net/http_client.hpp"
#include "sandbox/sandbox.hpp"
#include "support/scratch.hpp"
#include "support/team.hpp"

namespace readback {

class FakeCalleTest : public testing::Test {
 protected:
  HttpResponse post(const std::string& path, const Json& content, const std::string& key = "k1") {
    return *sandbox.calle.handle({"POST",
                                  path,
                                  {{"authorization", "Bearer sandbox-key"}, {"idempotency-key", key}},
                                  to_line(content)});
  }

  std::string create() { return Json::parse(post("/v2/calls", body).body)["id"]; }

  std::vector<ScriptedPerson> people() const {
    std::vector<ScriptedPerson> scripted = team.scripted_people;
    scripted.front().calls = {{.replay = Transcript(120, {Speaker::bot, "Hello"})}};
    return scripted;
  }

  Scratch scratch;
  Configuration team = parse_configuration(usual_team(), "team.toml");
  Sandbox sandbox{scratch.path(), people(), team.carriers, Instant(1h)};
  Json body{{"task", "Say hello."}, {"phone", "+14155550100"}, {"result_schema", calle_result_schema()}};
};

TEST_F(FakeCalleTest, RefusesAndNotesWhatBreaksTheContract) {
  for (const Json& change :
       {Json{{"recipients", 1}}, Json{{"phone", "415"}}, Json{{"result_schema", {{"type", "array"}}}}}) {
    Json wrong = body;
    wrong.update(change);
    EXPECT_EQ(post("/v2/calls", wrong).status, 400);
  }
  EXPECT_EQ(post("/v2/calls", body, " ").status, 400);
  EXPECT_EQ(post("/v1/calls", body).status, 404);
  EXPECT_EQ(sandbox.calle.violations().size(), 5U);
}

TEST_F(FakeCalleTest, CountsARingForEachKeyAndHasOneLine) {
  EXPECT_EQ(create(), create());
  EXPECT_EQ(post("/v2/calls", body, "k2").status, 429);
  sandbox.clock.advance_to(Instant(2h));
  EXPECT_EQ(post("/v2/calls", body, "k2").status, 202);
  sandbox.clock.advance_to(Instant(3h));
  EXPECT_EQ(sandbox.calle.times_rung(team.people.find("alice")->phone), 2);

  body["locale"] = "en-US";
  EXPECT_EQ(post("/v2/calls", body).status, 409);
}

TEST_F(FakeCalleTest, CannotCancelOnceSubmittedOrSpeakFrench) {
  const std::string id = create();
  sandbox.clock.advance_to(Instant(1h + 5s));
  EXPECT_EQ(post("/v2/calls/" + id + "/cancel", nullptr).status, 409);

  body["locale"] = "fr-FR";
  EXPECT_THAT(post("/v2/calls", body, "k2").body, HasSubstr("unsupported_language"));
}

TEST_F(FakeCalleTest, HearsSpanishAsNonsenseWithoutALocale) {
  body["phone"] = "+14155550102";
  create();
  sandbox.clock.advance_to(Instant(2h));
  EXPECT_THAT(post("/v2/calls", body).body, AllOf(HasSubstr("\"user\""), Not(HasSubstr("soy yo"))));
}

TEST_F(FakeCalleTest, TheClientReadsEveryPageOfEvents) {
  const std::string id = create();
  sandbox.clock.advance_to(Instant(2h));
  HttpClient http;
  CalleClient client(http, *sandbox.accounts().calle, team.carriers.calle);
  std::vector<CalleEvent> events;

  client.events(id, [&](const auto& found, bool /*ask_again*/) { events = found.value(); });
  while (http.busy()) http.wait(1s);

  ASSERT_EQ(events.size(), 126U);
  EXPECT_EQ(events.back().type, "call.completed");
  EXPECT_THAT(sandbox.calle.violations(), IsEmpty());
}

}  // namespace readback
