#include <csignal>

#include "support/served.hpp"

namespace readback {
namespace {

// Each shift is its ICS lines, and the hours from now at which it starts and ends.
std::string feed_of(const std::vector<std::tuple<std::string, int, int>>& shifts) {
  const auto stamp = [](int hours) {
    return cctz::format("%Y%m%dT%H0000Z", SystemClock().now() + 1h * hours, cctz::utc_time_zone());
  };
  std::string ics = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\n";
  for (const auto& [lines, from, until] : shifts) {
    ics += fmt::format("BEGIN:VEVENT\r\nUID:{}\r\nDTSTART:{}\r\nDTEND:{}\r\n{}\r\nEND:VEVENT\r\n", from,
                       stamp(from), stamp(until), lines);
  }
  return ics + "END:VCALENDAR\r\n";
}

}  // namespace

class Schedules : public Served {
 protected:
  Schedules() {
    configuration = std::string(three_people) + "email = 'Carmen@example.com'\n" +
                    ladder_of(R"("primary", "alice")") +
                    "[[oncall.schedules]]\nid = 'primary'\ntimezone = 'UTC'\n";
  }

  Json on_call() { return get("/api/v1/ladders").body["items"][0]["rungs"][0]["on_call"]; }
};

TEST_F(Schedules, AFeedFillsItAndItsGapsAndStrangersAreNamed) {
  Listener feed([](const HttpRequest& /*request*/, std::size_t /*earlier*/) {
    return HttpResponse{
        .body = feed_of({{"SUMMARY:On Call - Alice Okafor\r\nATTENDEE:carmen@example.com", -2, 24},
                         {"SUMMARY:On Call - Zed", 24, 48},
                         {"SUMMARY:ben mensah (primary)", 48, 2'000}})};
  });
  variables["ROTA_URL"] = feed.url() + "/secret.ics";
  configuration += "calendar_url_variable = 'ROTA_URL'";
  serve();

  ASSERT_TRUE(eventually([&] { return get("/api/v1/inbox").body["total"] == 2; }));
  EXPECT_THAT(get("/api/v1/inbox").raw.body,
              AllOf(HasSubstr("On Call - Zed"), HasSubstr("Nobody is on call for primary"),
                    Not(HasSubstr("secret"))));
  Json people = Json::array();
  const Json schedules = get("/api/v1/schedules").body;
  for (const Json& shift : schedules["items"][0]["shifts"]) people.push_back(shift["person"]);
  EXPECT_EQ(people, Json({"carmen", nullptr, "ben"}));
  EXPECT_EQ(fire("Checkout is down")["owner"], "carmen");

  stop(SIGTERM);
  configuration.replace(configuration.find("calendar_url_variable"), std::string::npos,
                        "people = ['alice']\nstarts = 2020-01-01");
  serve();
  EXPECT_EQ(on_call(), "alice");
}

TEST_F(Schedules, AnOverrideHoldsUntilItIsRemoved) {
  configuration += "people = ['carmen']\nstarts = 2020-01-01";
  serve();
  const Instant now = SystemClock().now();
  const auto add = [&](const char* person, Duration length) {
    return post("/api/v1/schedules/primary/overrides",
                {{"person", person}, {"from", format_time(now - 1h)}, {"until", format_time(now + length)}});
  };
  EXPECT_EQ(add("zed", 1h).status, 400);
  EXPECT_EQ(add("ben", -2h).status, 400);

  const Json added = add("ben", 1h).body;
  EXPECT_EQ(fire("Checkout is down")["owner"], "ben");

  EXPECT_EQ(send("DELETE", "/api/v1/overrides/" + added["id"].dump(), "", bearing(admin_token)).status, 204);
  EXPECT_EQ(on_call(), "carmen");
}

TEST_F(Schedules, AnImportReplacesTheLastAndABrokenOneChangesNothing) {
  const auto import = [&](const std::string& ics) {
    return run(with_team({"schedules", "import", "primary", scratch.write("rota.ics", ics)}));
  };
  EXPECT_EQ(page({"--json"}).json()["skipped"][0]["guard"], "nobody_to_call");

  import(feed_of({{"SUMMARY:Carmen Ruiz", -2, 2'000}}));
  EXPECT_THAT(import(feed_of({{"SUMMARY:Ben", -2, 24}})).out,
              AllOf(HasSubstr("Imported 1 shift"), HasSubstr("Nobody is on call")));
  EXPECT_EQ(import("BEGIN:VCALENDAR\r\nBEGIN:VEV").exit_code, 2);

  EXPECT_EQ(run(with_team({"schedules", "list", "--json"})).json()["person"], "ben");
  EXPECT_THAT(page({"--preview"}).out, HasSubstr("Rung 1: Ben Mensah"));
}

}  // namespace readback
