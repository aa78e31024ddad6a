#include <csignal>

#include "store/migrations.hpp"
#include "store/watcher.hpp"
#include "support/served.hpp"

namespace readback {
namespace {

class OnPostgres : public Served {
 protected:
  const std::string location = database_in(data);

  void cut_every_connection() const {
    Database(location).column<std::string>(
        "SELECT CAST(pg_terminate_backend(pid, 5000) AS TEXT) FROM pg_stat_activity WHERE application_name = "
        "? AND pid <> pg_backend_pid()",
        scratch.path().filename().native());
  }

  // Its connections can be told from those of other tests.
  std::string named_location() const {
    return location + "&application_name=" + scratch.path().filename().string();
  }
};

TEST_F(OnPostgres, OneWritesAtATimeAndAFrozenWriterLosesItsTurn) {
  Database frozen(location);
  Database other(location);
  frozen.run_script("CREATE TABLE t (n BIGINT)");
  EXPECT_THROW(frozen.transaction([&] {
    frozen.run("INSERT INTO t VALUES (1)");
    EXPECT_FALSE(other.transaction_if_free([] { FAIL(); }));
    other.transaction([&] { other.run("INSERT INTO t VALUES (2)"); });
  }),
               std::runtime_error);
  EXPECT_THAT(frozen.column<int>("SELECT n FROM t"), ElementsAre(2));
}

TEST_F(OnPostgres, AnotherProcesssChangeWakesUs) {
  std::atomic<int> wakings = 0;
  const StoreWatcher watcher(location, [&] { ++wakings; });
  page();
  EXPECT_TRUE(eventually([&] { return wakings > 0; }));
}

TEST_F(OnPostgres, AServiceCarriesOnWhenItsConnectionsAreCut) {
  variables["READBACK_DATABASE_URL"] = named_location();
  serve();
  fire("before");
  cut_every_connection();
  ASSERT_TRUE(eventually(
      [&] { return post("/hooks/alerts/generic", {{"id", "after"}, {"title", "after"}}).status == 202; }));
  EXPECT_TRUE(eventually([&] { return incidents("?status=owned")["total"] == 2; }));
}

TEST_F(OnPostgres, NodesShareTheirWorkTokensAndBudget) {
  serve({"--sandbox", "--max-calls", "2"});
  const Started second =
      start(with_team({"serve", "--sandbox", "--max-calls", "2", "--listen", "127.0.0.1:0", "--json"}));
  const auto output = [&] { return read_file(second.files + ".out", limits::mebibyte); };
  ASSERT_TRUE(eventually([&] { return output().ends_with('\n'); }));
  const std::string token = post("/api/v1/tokens", {{"name", "monitor"}, {"scope", "alerts"}}).body["secret"];
  const HttpRequest firing{"POST", text_member(Json::parse(output()), "url") + "/hooks/alerts/generic",
                           bearing(token), R"({"id": "a", "title": "a"})"};
  EXPECT_TRUE(eventually([&] { return exchange(firing).succeeded(); }));
  await("owned");
  fire("b");
  fire("c", "stalled");
  EXPECT_EQ(get("/api/v1/status").body["calls_last_day"], 2);
  kill(second.pid, SIGTERM);
  EXPECT_EQ(finish(second).exit_code, 0);
}

TEST_F(OnPostgres, ASqliteInstallationMovesOverWhole) {
  variables["READBACK_DATABASE_URL"] = "";
  const std::string incident = page({"--json"}).json()["id"];
  const std::string exported = run(with_team({"ledger", "export"})).out;
  variables["READBACK_DATABASE_URL"] = location;
  EXPECT_THAT(page().err, HasSubstr("run `readback db copy`"));

  Database still_open(data + "/readback.db");
  EXPECT_EQ(run(with_team({"db", "copy"})).exit_code, 0);
  // As a service that ran through it would.
  EXPECT_THROW(still_open.run("INSERT INTO contacts (number) VALUES ('lost')"), std::runtime_error);
  const Database opened_late(data + "/readback.db");

  EXPECT_EQ(run(with_team({"ledger", "export"})).out, exported);
  alert = scratch.write("other.json", R"({"id": "other", "title": "Other"})");
  EXPECT_EQ(page().exit_code, 0);
  EXPECT_THAT(run(with_team({"incidents", "list", "--json"})).out, HasSubstr(incident));

  // Neither of these may start afresh, without the opt-outs.
  for (const auto& [url_given, cause] :
       {std::pair{std::string(), "is not set"}, {another_postgres_database(), "has used another"}}) {
    variables["READBACK_DATABASE_URL"] = url_given;
    EXPECT_THAT(page().err, HasSubstr(cause));
  }
}

TEST_F(OnPostgres, ANodeNeedsTheKeyAndNoMessageHasThePassword) {
  page();
  data = scratch.at("second");
  EXPECT_THAT(page().err, HasSubstr("every node needs the same one"));
  for (const char* bad : {"postgresql://me:hunter2@127.0.0.1:9/db", "postgresql://me:hunter2@[/db",
                          "mysql://me:hunter2@127.0.0.1/db"}) {
    variables["READBACK_DATABASE_URL"] = bad;
    const Ran ran = page();
    EXPECT_GE(ran.exit_code, 2);
    EXPECT_THAT(ran.err, Not(HasSubstr("hunter2")));
  }
}

}  // namespace
}  // namespace readback
