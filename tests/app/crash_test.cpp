#include <csignal>

#include "app/configuration.hpp"
#include "ledger/verifier.hpp"
#include "sandbox/sandbox.hpp"
#include "support/audit.hpp"
#include "support/program.hpp"

namespace readback {

class Crash : public Program {
 protected:
  Crash() {
    // Rare polls keep the steps few enough to try every one.
    configuration += R"(
      [calle]
      poll_seconds = 60
      [[sandbox.calls]]
      person = "alice"
      says = ["Speaking.", "No, I can't."]
      quirks = ["loses_reply"])";
  }

  void expect_one_ring_each(const Ran& ran) {
    ASSERT_EQ(ran.exit_code, 0) << ran.out << ran.err;
    EXPECT_EQ(ran.json()["owner"], "ben");
    const Configuration team = parse_configuration(configuration, "team.toml");
    Sandbox sandbox(data, team.scripted_people, team.carriers, {});
    EXPECT_EQ(sandbox.calle.times_rung(team.people.find("alice")->phone), 1);
    EXPECT_EQ(sandbox.calle.times_rung(team.people.find("ben")->phone), 1);
    Database database(database_in(data));
    EXPECT_FALSE(verify_stored(database, {}).fault);
  }
};

TEST_F(Crash, KilledAtAnyStepARerunFinishesAndNoPhoneRingsTwice) {
  int step = 1;
  for (; !HasFailure(); ++step) {
    SCOPED_TRACE(fmt::format("killed at step {}", step));
    std::filesystem::remove_all(data);
    variables["CRASH_AT"] = std::to_string(step);
    if (page().exit_code != -SIGKILL) break;
    variables.clear();
    expect_one_ring_each(page({"--json"}));
  }
  EXPECT_GT(step, 100);
}

TEST_F(Crash, RunsThatShareADirectoryRingOnceBetweenThem) {
  std::vector<Started> runs(4);
  for (Started& one : runs) one = start(with_team({"page", alert, "--json"}));
  std::vector<Ran> ended(runs.size());
  std::ranges::transform(runs, ended.begin(), finish);
  for (const Ran& ran : ended) expect_one_ring_each(ran);
}

}  // namespace readback
