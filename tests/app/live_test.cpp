#include <csignal>
#include <future>

#include "app/configuration.hpp"
#include "support/audit.hpp"
#include "support/carrier_stage.hpp"
#include "support/program.hpp"

namespace readback {

// Live mode on the real clock, with the fake carrier's address in CALLE_BASE_URL.
class Live : public Program {
 protected:
  Live() { variables = {{"CALLE_API_KEY", FakeCalle::key}, {"CALLE_BASE_URL", stage.url()}}; }

  Ran page_live() { return page({"--live", "--max-calls", "5", "--yes", "--json"}); }
  int alice_rung() { return stage.calle.times_rung(team.people.find("alice")->phone); }

  void expect_refused(const Ran& ran, const std::string& cause) {
    EXPECT_EQ(ran.exit_code, 2);
    EXPECT_THAT(ran.err, HasSubstr(cause));
    EXPECT_THAT(stage.requests(), IsEmpty());
  }

  Configuration team = parse_configuration(configuration, "team.toml");
  SystemClock clock;
  std::promise<std::function<void()>> after_create;  // Runs once, on the carrier's thread.
  std::future<std::function<void()>> to_run = after_create.get_future();
  CarrierStage stage{
      scratch.at("carrier.db"),
      team.scripted_people,
      clock,
      {.second = 5ms},
      [this](const HttpRequest& request, const CarrierStage::PassOn& pass_on) {
        auto response = pass_on();
        if (is_create(request) && to_run.valid() && to_run.wait_for(0s) == std::future_status::ready)
          to_run.get()();
        return response;
      }};
};

TEST_F(Live, RingsOnceEveryLockIsOpen) {
  const Ran ran = page({"--live", "--max-calls", "1", "--json"}, "PLACE\n");

  EXPECT_EQ(ran.exit_code, 0) << ran.err;
  EXPECT_EQ(ran.json()["mode"], "live");
  EXPECT_THAT(ran.err, HasSubstr("Alice Okafor on +1********00"));
  EXPECT_EQ(alice_rung(), 1);
  EXPECT_EQ(run({"ledger", "verify", "--data", data, "--json"}).json()["mode"], "live");
  expect_no_raw_number_stored(data);
}

TEST_F(Live, EachLockAloneStopsIt) {
  expect_refused(page({"--live", "--yes"}), "--max-calls");
  expect_refused(page({"--live", "--max-calls", "0", "--yes"}), "--max-calls");
  expect_refused(page({"--live", "--max-calls", "1"}), "PLACE");
  expect_refused(page({"--live", "--max-calls", "1"}, "place\n"), "PLACE");
  expect_refused(page({"--live", "--sandbox", "--max-calls", "1", "--yes"}), "--sandbox");
  expect_refused(run({"page", alert, "--live", "--max-calls", "1", "--yes", "--data", data}),
                 "no configuration");
  variables.erase("CALLE_API_KEY");
  expect_refused(page_live(), "CALLE_API_KEY");
  EXPECT_FALSE(std::filesystem::exists(data));
}

TEST_F(Live, TheSandboxIgnoresTheKeyAndKeepsItsDirectory) {
  EXPECT_EQ(page({"--yes", "--max-calls", "5"}).exit_code, 0);
  expect_refused(page_live(), "holds sandbox data");
}

TEST_F(Live, ALiveDirectoryIsNeverASandbox) {
  page_live();
  const Ran ran = page();
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.err, HasSubstr("holds live data"));
}

TEST_F(Live, ARefusedKeyIsOurFailureAndIsNeverShown) {
  variables["CALLE_API_KEY"] = "wrong-secret";
  const Ran refused = page_live();
  EXPECT_EQ(refused.exit_code, 3);
  EXPECT_THAT(refused.err, HasSubstr("refused the key"));
  EXPECT_THAT(refused.out + refused.err, Not(HasSubstr("wrong-secret")));

  variables["CALLE_API_KEY"] = FakeCalle::key;
  EXPECT_EQ(page_live().json()["owner"], "alice");
}

TEST_F(Live, KilledWhileTheCarrierHoldsTheCreateItRingsOnce) {
  std::promise<pid_t> pid;
  after_create.set_value([known = pid.get_future().share()] { kill(known.get(), SIGKILL); });
  const Started doomed = start(with_team({"page", alert, "--live", "--max-calls", "5", "--yes"}));
  pid.set_value(doomed.pid);
  ASSERT_EQ(finish(doomed).exit_code, -SIGKILL);

  EXPECT_EQ(page_live().json()["owner"], "alice");
  EXPECT_EQ(alice_rung(), 1);
}

TEST_F(Live, ACreateThatOutlastsItsTimeoutRingsOnce) {
  configuration += "[calle]\nrequest_timeout_seconds = 1\n";
  after_create.set_value([] { std::this_thread::sleep_for(1200ms); });

  EXPECT_EQ(page_live().json()["owner"], "alice");
  EXPECT_EQ(std::ranges::count_if(stage.requests(), is_create), 2);
  EXPECT_EQ(alice_rung(), 1);
}

}  // namespace readback
