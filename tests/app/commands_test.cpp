#include <re2/re2.h>
#include "support/audit.hpp"
#include "support/program.hpp"

namespace readback {

TEST_F(Program, PagesTheSampleTeamWithNothingSetUp) {
  const Ran ran = run({"page", alert});

  EXPECT_EQ(ran.exit_code, 0);
  EXPECT_THAT(ran.out,
              AllOf(StartsWith("SANDBOX."), HasSubstr("ACKNOWLEDGED by Alice Okafor, ETA 10 minutes.")));
  EXPECT_THAT(run({"ledger", "verify"}).out, StartsWith("VERIFIED. A sandbox ledger"));
  EXPECT_EQ(
      std::filesystem::status(scratch.at("home/.local/share/readback/sandbox/readback.db")).permissions(),
      std::filesystem::perms(0600));
}

TEST_F(Program, APreviewShowsTheWordsAndWritesNothing) {
  const Ran ran = page({"--preview"});

  EXPECT_EQ(ran.exit_code, 0);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("Rung 2: Ben Mensah on +1********01"),
                             HasSubstr("Are you taking this incident?")));
  EXPECT_EQ(page({"--preview", "--json"}).json()["rungs"].size(), 2U);
  EXPECT_FALSE(std::filesystem::exists(data));
}

TEST_F(Program, TheReadmeQuotesTheRealDemo) {
  const Ran ran = run({"demo"});

  EXPECT_EQ(ran.exit_code, 0);
  EXPECT_EQ(ran.out, source_file("tests/app/demo.txt"));
  std::string quoted;
  ASSERT_TRUE(RE2::PartialMatch(source_file("README.md"), "(?s)```text\n(.+?)```", &quoted));
  EXPECT_THAT(ran.out, HasSubstr(quoted));
  EXPECT_FALSE(std::filesystem::exists(scratch.at("home")));
}

TEST_F(Program, TheExamplesDoWhatTheySay) {
  const auto example = [&](const std::string& name) {
    const std::string folder = READBACK_SOURCE_DIR "/examples/" + name;
    return run({"page", folder + "/alert.json", "--config", folder + "/readback.toml", "--data",
                scratch.at(name), "--json"})
        .json();
  };
  EXPECT_EQ(example("paging")["owner"], "ben");

  const Json supplier = example("supplier");
  EXPECT_EQ(supplier["eta_minutes"], 150);
  EXPECT_THAT(to_line(supplier["attempts"][0]["transcript"]),
              AllOf(HasSubstr("order PO-7741"), Not(HasSubstr("incident"))));
}

TEST_F(Program, AnExportVerifiesUntilItsTailIsCut) {
  page();
  const std::string early = scratch.write("early.jsonl", run(with_team({"ledger", "export"})).out);
  alert = scratch.write("second.json", R"({"id": 2, "title": "Search is down"})");
  page();
  const std::string whole = scratch.write("whole.jsonl", run(with_team({"ledger", "export"})).out);
  const std::string key = scratch.write("key.pem", run(with_team({"ledger", "key"})).out);
  const std::string head = scratch.write("head.json", run(with_team({"ledger", "head"})).out);

  EXPECT_EQ(run({"ledger", "verify", whole, "--key", key, "--head", early, "--rejudge"}).exit_code, 0);
  EXPECT_EQ(run({"ledger", "verify", early, "--key", key}).exit_code, 0);
  const Ran cut = run({"ledger", "verify", early, "--head", head, "--json"});
  EXPECT_EQ(cut.exit_code, 1);
  EXPECT_EQ(cut.json()["record"], 8);
  EXPECT_EQ(run({"ledger", "verify", scratch.write("empty.jsonl", "")}).exit_code, 1);
  EXPECT_EQ(run({"ledger", "verify", whole, "--key", head}).exit_code, 2);
}

TEST_F(Program, AnOperatorCanSeeAndTidyUpEverything) {
  configuration += R"(
    [[sandbox.calls]]
    person = "alice"
    says = ["Speaking.", "No. Don't ever call me again."])";
  const std::string id = page({"--json"}).json()["id"];

  EXPECT_THAT(run(with_team({"incidents", "list"})).out, HasSubstr("Checkout is down"));
  EXPECT_THAT(run(with_team({"incidents", "show", id.substr(0, 6)})).out,
              HasSubstr("ACKNOWLEDGED by Ben Mensah"));
  EXPECT_EQ(run(with_team({"incidents", "resolve", id, "--json"})).json()["verdict"], "resolved");

  EXPECT_THAT(run(with_team({"people", "list"})).out, HasSubstr("opted out of oncall"));
  EXPECT_EQ(run(with_team({"people", "opt-in", "alice"})).exit_code, 0);
  EXPECT_THAT(run(with_team({"people", "list"})).out, Not(HasSubstr("opted out")));

  EXPECT_EQ(run(with_team({"inbox", "list", "--json"})).json()["kind"], "opt_out");
  EXPECT_EQ(run(with_team({"inbox", "done", "1"})).exit_code, 0);
  EXPECT_THAT(run(with_team({"inbox", "list", "--json"})).out, IsEmpty());

  EXPECT_EQ(run(with_team({"erase", "alice", "--json"})).json()["erased"], 2);
  EXPECT_THAT(run(with_team({"incidents", "show", id})).out,
              AllOf(HasSubstr("(erased)"), Not(HasSubstr("Okafor"))));
  EXPECT_EQ(run(with_team({"ledger", "export"})).exit_code, 0);
  EXPECT_EQ(run(with_team({"ledger", "verify"})).exit_code, 0);
  expect_no_raw_number_stored(data);
}

TEST_F(Program, BadInputIsRefusedWithItsPlaceAndNothingIsWritten) {
  const auto expect_refusal = [&](const Ran& ran, const std::string& message) {
    EXPECT_EQ(ran.exit_code, 2);
    EXPECT_THAT(ran.err, HasSubstr(message));
    EXPECT_FALSE(std::filesystem::exists(data));
  };
  expect_refusal(page({"--map", scratch.write("bad.jq", "\n{key: }")}), "bad.jq:2: not a valid jq program");
  expect_refusal(page({"--ladder", "night"}), "has no ladder \"night\"");
  expect_refusal(page({"--loud"}), "--loud");
  expect_refusal(run({"ledger", "export", "--data", data}), "holds no Readback data");
  expect_refusal(run({"page", "missing.json", "--data", data}), "missing.json: No such file");

  alert = scratch.write("cut.json", "{\n  \"id\": 1,\n  \"title\": ");
  expect_refusal(page(), "cut.json:3:12: not valid JSON");

  configuration = three_people + ladder_of(R"("alice", "+14155550101")");
  expect_refusal(page(), "team.toml:23: oncall.ladders[1].rungs[2]: no person or schedule has the id");
}

}  // namespace readback
