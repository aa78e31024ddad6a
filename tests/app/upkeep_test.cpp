#include <csignal>

#include "ledger/signing.hpp"
#include "store/database.hpp"
#include "support/audit.hpp"
#include "support/served.hpp"
#include "support/twilio_team.hpp"

namespace readback {
namespace {

class Upkeep : public Served {
 protected:
  Ran must_run(std::vector<std::string> words) {
    Ran ran = run(with_team(std::move(words)));
    EXPECT_EQ(ran.exit_code, 0) << ran.out << ran.err;
    return ran;
  }

  void move_to_empty_data() {
    data = scratch.at("restored");
    if (is_on_postgres()) setenv("READBACK_DATABASE_URL", another_postgres_database().c_str(), 1);
  }

  Json page_for(const std::string& title) {
    alert = scratch.write("alert.json", to_line({{"id", title}, {"title", title}}));
    return page({"--json"}).json();
  }

  Json verification() { return must_run({"ledger", "verify", "--json"}).json(); }

  const std::string examples = READBACK_SOURCE_DIR "/examples";
  std::string roster =
      scratch.write("roster.csv",
                    "contact_id,first_name,phone,alt_phone,locale,timezone,address\n"
                    "ACC-7Q,Philippa,+14155550120,+14155550121,en,Europe/Paris,9 Quince Lane\n"
                    "ACC-8R,Bartholomew,+14155550122,,en,Europe/Paris,4 Alder Street\n");
  std::vector<std::string> run_event{"outreach", "run", "--event", examples + "/outreach/event.toml",
                                     "--roster", roster};
};

TEST_F(Upkeep, ARestoreStartsAnEpochAndHoldsItsCasesWhileNewAlertsPage) {
  configuration +=
      scripted("alice", "says = ['Speaking.', 'Call me back in two minutes.']") + scripted("alice", "");
  serve();
  post("/hooks/alerts/generic", {{"id", "old"}, {"title", "old"}});
  ASSERT_TRUE(
      eventually([&] { return incidents().dump().find(R"("result":"callback")") != std::string::npos; }));
  const std::string old = incidents()["items"][0]["id"];
  must_run({"backup", "nightly.backup"});
  stop(SIGTERM);
  EXPECT_THAT(run(with_team({"backup", "nightly.backup"})).err, HasSubstr("exists already"));
  EXPECT_THAT(run(with_team({"restore", "nightly.backup"})).err, HasSubstr("never replaces"));

  move_to_empty_data();
  configuration = usual_team();
  EXPECT_THAT(must_run({"restore", "nightly.backup"}).out,
              AllOf(HasSubstr("opt-outs"), HasSubstr("Held: 1 open case")));
  // The call-back is overdue.
  Database(database_in(data)).run("UPDATE cases SET due_at = 0");
  serve();
  fire("new");
  const auto calls_for_old = [&] { return get("/api/v1/incidents/" + old).body["attempts"].size(); };
  EXPECT_EQ(calls_for_old(), 1U);
  EXPECT_THAT(get("/metrics").raw.body, HasSubstr("readback_held_since_restore 1"));
  EXPECT_EQ(get("/api/v1/inbox").body["items"][0]["kind"], "restored");

  EXPECT_EQ(must_run({"release", "--json"}).json()["released"], 1);
  EXPECT_TRUE(eventually([&] { return calls_for_old() > 1; }));
  EXPECT_EQ(verification()["restores"].size(), 1U);
}

TEST_F(Upkeep, WhatIsNoWholeBackupIsRefusedAndLeavesRoomForOneThatIs) {
  page();
  must_run({"backup", "good"});
  Database(database_in(data)).run("DELETE FROM ledger_personal");
  must_run({"backup", "tampered"});
  std::string bytes = read_file(scratch.at("good"), 64 * limits::mebibyte);
  move_to_empty_data();
  for (const auto& [content, cause] :
       {std::pair{std::string("hello"), "is damaged, or is not a backup"},
        {bytes.substr(0, bytes.size() / 2), "is damaged"},
        {replaced(bytes, "+14155550100", "+14155550109"), "is damaged"},
        {read_file(scratch.at("tampered"), 64 * limits::mebibyte), "its ledger fails"}})
    EXPECT_THAT(run(with_team({"restore", scratch.write("bad", content)})).err, HasSubstr(cause));
  EXPECT_THAT(run(with_team({"restore", "."})).err, HasSubstr("not a plain file"));

  const std::string key = scratch.write("restored/ledger.key", "the only copy of another key");
  EXPECT_THAT(run(with_team({"restore", "good"})).err, HasSubstr("ledger.key: differs"));
  EXPECT_EQ(read_file(key, limits::mebibyte), "the only copy of another key");
  std::filesystem::remove(key);
  must_run({"restore", "good"});
}

TEST_F(Upkeep, AnErasedPersonLeavesNothingButTheirWishNotToBeCalled) {
  configuration +=
      scripted("alice", R"(says = ["Speaking.", "No, I am in Zanzibar. Never call this number again."])");
  EXPECT_EQ(page_for("first")["owner"], "ben");
  EXPECT_THAT(must_run({"erase", "+1 (415) 555-0100"}).out, HasSubstr("Erased alice"));
  EXPECT_THAT(all_values_in(data), Not(testing::ContainsRegex("Okafor|Zanzibar|5550100")));
  EXPECT_GT(verification()["erased"], 0);
  EXPECT_THAT(must_run({"ledger", "verify"}).out, HasSubstr("erased"));

  const Json second = page_for("second");
  EXPECT_EQ(second["attempts"].size(), 1U);
  EXPECT_EQ(second["owner"], "ben");
  EXPECT_EQ(run(with_team({"erase", "nobody"})).exit_code, 2);
}

TEST_F(Upkeep, AnErasedHouseholdStaysOnlyInTheCounts) {
  run(with_team(run_event));
  const Json counts = must_run({"outreach", "report", "--json"}).json()["counts"];
  must_run({"erase", "+14155550121"});
  EXPECT_THAT(all_values_in(data), AllOf(Not(testing::ContainsRegex("Philippa|Quince|ACC-7Q|555012[01]")),
                                         HasSubstr("Bartholomew")));
  EXPECT_EQ(must_run({"outreach", "report", "--json"}).json()["counts"], counts);
  must_run({"outreach", "households"});
  verification();
}

TEST_F(Upkeep, AnErasedHouseholdDoesNotComeBackWithItsRoster) {
  // The example has it say that somebody is in danger.
  const std::string example = source_file("examples/outreach/roster.csv");
  scratch.write("roster.csv", example.substr(0, example.find('\n') + 1) +
                                  replaced(example.substr(example.find("H12")), "H12", "ACC-7Q"));
  run_event.emplace_back("--hold");
  must_run(run_event);
  EXPECT_THAT(must_run({"inbox", "list"}).out, HasSubstr("Somebody in household ACC-7Q may be in danger"));
  must_run({"erase", "household:1"});
  must_run({"erase", "household:1"});

  must_run(run_event);

  const Json report = must_run({"outreach", "report", "--json"}).json();
  EXPECT_EQ(report["households"].size(), 1U);
  EXPECT_EQ(report["calls_placed"], 1);
  EXPECT_THAT(run(with_team({"outreach", "add", "--roster", roster})).err,
              HasSubstr("line 2, id ACC-7Q: this household was erased"));
  EXPECT_THAT(all_values_in(data), Not(HasSubstr("ACC-7Q")));
}

TEST_F(Upkeep, AnErasedHouseholdIsOutOfTheLaterStages) {
  run(with_team(run_event));
  must_run({"erase", "household:1"});
  must_run({"outreach", "announce", "restored"});
  run(with_team(run_event));
  const Json stage = must_run({"outreach", "report", "--json"}).json()["stages"].back();
  EXPECT_EQ(stage["counts"]["in_scope"]["count"], 1);
  EXPECT_THAT(stage["reasons"], testing::IsEmpty());
}

TEST_F(Upkeep, AnErasedReviewDoesNotComeBackWithItsCall) {
  const std::vector<std::string> save{"review", examples + "/review/calls/vapi.json", "--save", "--fail-on",
                                      "reject"};
  must_run(save);
  EXPECT_THAT(all_values_in(data), HasSubstr("Maya"));
  EXPECT_EQ(must_run({"erase", "review:1", "--json"}).json()["erased"], 1);
  must_run(save);
  EXPECT_THAT(all_values_in(data), Not(HasSubstr("Maya")));
}

TEST_F(Upkeep, OldWordsGoFromAHouseholdThatIsKept) {
  run(with_team(run_event));
  EXPECT_THAT(all_values_in(data), HasSubstr("I understand"));
  Database(data + "/sandbox.db").run("UPDATE clock SET now = now + 30 * 86400000");
  configuration += "[retention]\nwords_days = 7";
  serve();
  EXPECT_TRUE(eventually([&] { return all_values_in(data).find("I understand") == std::string::npos; }));
  EXPECT_THAT(all_values_in(data), HasSubstr("Quince Lane"));
}

TEST_F(Upkeep, ANodeThatLacksTheNewKeyIsNotHealthy) {
  serve();
  // As another node would, with a data directory of its own.
  Database(database_in(data))
      .run("UPDATE ledger_checkpoint SET public_key = ?",
           SigningKey::create(scratch.at("new.key")).public_key().hex());
  EXPECT_TRUE(eventually([&] { return get("/healthz").status == 503; }));
  Database(database_in(data))
      .run("UPDATE ledger_checkpoint SET public_key = ?",
           SigningKey::load(data + "/ledger.key").public_key().hex());
  EXPECT_TRUE(eventually([&] { return get("/healthz").status == 200; }));
}

TEST_F(Upkeep, RetentionErasesWhatIsPastItsTimeAndNothingElse) {
  run(with_team(run_event));
  must_run({"review", examples + "/review/calls/vapi.json", "--save", "--fail-on", "reject"});
  Database(data + "/sandbox.db").run("UPDATE clock SET now = now + 30 * 86400000");
  page();
  configuration += "[retention]\nwords_days = 7\nhouseholds_days = 7";
  serve();
  EXPECT_TRUE(eventually([&] {
    return !testing::Matches(testing::ContainsRegex("Philippa|Bartholomew|Maya|555012"))(all_values_in(data));
  }));
  EXPECT_THAT(all_values_in(data), HasSubstr("Okafor"));
  EXPECT_EQ(get("/api/v1/reviews/1").body["erased"], true);
}

TEST_F(Upkeep, AKeyIsRotatedUnderARunningServiceAndEitherKeyVerifies) {
  serve();
  fire("before");
  const std::string old_key = scratch.write("old.pem", must_run({"ledger", "key"}).out);
  const std::string head = scratch.write("head.json", must_run({"ledger", "head"}).out);
  const std::string old_secret = read_file(data + "/ledger.key", limits::mebibyte);
  must_run({"ledger", "rotate-key"});
  fire("after");
  EXPECT_EQ(get("/api/v1/ledger/verification").body["keys"], 2);

  const std::string exported = scratch.write("ledger.jsonl", must_run({"ledger", "export"}).out);
  for (const std::string& key : {old_key, scratch.write("new.pem", must_run({"ledger", "key"}).out)})
    must_run({"ledger", "verify", exported, "--key", key, "--head", head});
  stop(SIGTERM);
  scratch.write("data/ledger.key", old_secret);
  EXPECT_THAT(page().err, HasSubstr("not the key that signs this ledger"));
}

}  // namespace
}  // namespace readback
