#include <re2/re2.h>

#include "app/commands/init_command.hpp"
#include "app/configuration.hpp"
#include "support/program.hpp"

namespace readback {

TEST_F(Program, InitWritesWhatDoctorPassesForEachJob) {
  for (const std::string_view name : starter_names()) {
    const std::string job(name);
    const Ran ran = run({"init", job, "--config", job + "/readback.toml", "--json"});
    ASSERT_EQ(ran.exit_code, 0) << ran.err;
    const Ran doctor = run({"doctor", "--config", job + "/readback.toml"});
    EXPECT_EQ(doctor.exit_code, 0) << job << doctor.out << doctor.err;
  }
}

TEST_F(Program, InitAsksForTheJobAndReplacesNothing) {
  EXPECT_THAT(run({"init"}).err, HasSubstr("give one or more of paging, appointments"));
  EXPECT_THAT(run({"init", "pager"}).err, HasSubstr("pager: is not a job"));

  const std::string mine = scratch.write("roster.csv", "mine");
  EXPECT_THAT(run({"init", "--config", "it's.toml"}, "Outreach, review\n").out,
              HasSubstr(R"(readback review confirmed.json --config 'it'\''s.toml')"));
  EXPECT_EQ(read_file(mine, limits::mebibyte), "mine");
  EXPECT_THAT(run({"init", "line", "--config", "it's.toml"}).err, HasSubstr("never overwritten"));
  EXPECT_FALSE(std::filesystem::exists(scratch.at("nightly.toml")));
}

TEST_F(Program, EverySettingThatInitLeavesOffCanBeTurnedOn) {
  const std::string path =
      run({"init", "paging", "appointments", "outreach", "review", "line", "--json"}).json()["config"];
  EXPECT_EQ(path, scratch.at("home/.config/readback/readback.toml"));
  std::string text = read_file(path, limits::mebibyte);
  EXPECT_GT(RE2::GlobalReplace(&text, R"((?m)^#(\S))", R"(\1)"), 20);
  EXPECT_EQ(parse_configuration(text, path).carriers_in_use(), (std::set<std::string>{"calle", "twilio"}));
}

}  // namespace readback
