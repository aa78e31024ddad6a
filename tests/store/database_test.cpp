#include "store/database.hpp"

#include "store/migrations.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"

namespace readback {

class DatabaseTest : public testing::Test {
 protected:
  Scratch scratch;
  const std::string location = is_on_postgres() ? database_in("") : scratch.at("a b.db");
  Database database{location};
  const std::array<EmbeddedFile, 3> steps{{{"1", "CREATE TABLE t (n BIGINT PRIMARY KEY, s TEXT)"},
                                           {"2", "ALTER TABLE t ADD COLUMN more TEXT"},
                                           {"3", "DELETE FROM t; NOT SQL"}}};
};

TEST_F(DatabaseTest, CommitsAreDurable) {
  if (is_on_postgres()) {
    EXPECT_EQ(Database(location + "%20-csynchronous_commit%3Doff")
                  .value<std::string>("SELECT current_setting('synchronous_commit')"),
              "on");
    return;
  }
  EXPECT_EQ(database.value<std::string>("PRAGMA journal_mode"), "wal");
  EXPECT_EQ(database.value<int>("PRAGMA synchronous"), 2);
}

TEST_F(DatabaseTest, KeepsWideIntegersNullsAndHostileText) {
  migrate(database, std::span(steps).first(1));
  const std::int64_t wide = 1'799'049'600'000;
  const std::string hostile = "'); DROP TABLE t; -- :x ?";
  for (const auto& [number, text] : {std::pair{wide, std::optional(hostile)}, {1, std::nullopt}, {2, ""}}) {
    database.run("INSERT INTO t VALUES (?, ?)", number, text);
  }

  EXPECT_THAT((database.rows<std::int64_t, std::optional<std::string>>("SELECT n, s FROM t ORDER BY n")),
              ElementsAre(std::tuple(1, std::nullopt), std::tuple(2, ""), std::tuple(wide, hostile)));
}

TEST_F(DatabaseTest, AFailureUndoesItsTransactionAndShowsNoValue) {
  migrate(database, std::span(steps).first(1));
  const auto insert = [&] { database.run("INSERT INTO t VALUES (?, ?)", 1, "secret"); };

  EXPECT_THAT([&] { database.transaction([&] { insert(), insert(); }); },
              testing::ThrowsMessage<std::runtime_error>(
                  AllOf(HasSubstr(is_on_postgres() ? "unique" : "UNIQUE"), Not(HasSubstr("secret")))));

  EXPECT_EQ(database.value<int>("SELECT COUNT(*) FROM t"), 0);
  database.transaction(insert);
  EXPECT_EQ(Database(location).value<int>("SELECT COUNT(*) FROM t"), 1);
}

TEST_F(DatabaseTest, TextSortsByItsBytes) {
  migrate(database, std::span(steps).first(1));
  database.run_script("INSERT INTO t VALUES (1, 'a'), (2, 'B'), (3, '~'), (4, 'é')");
  EXPECT_THAT(database.column<int>("SELECT n FROM t ORDER BY s"), ElementsAre(2, 1, 3, 4));
}

TEST_F(DatabaseTest, TheLedgerCanOnlyGrowAtItsEnd) {
  migrate(database);
  database.run_script("INSERT INTO ledger VALUES (1, '', '', '')");
  for (const char* change :
       {"UPDATE ledger SET hash = 'x'", "DELETE FROM ledger", "INSERT INTO ledger VALUES (3, '', '', '')"})
    EXPECT_THAT([&] { database.run_script(change); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr("append-only")))
        << change;
}

TEST_F(DatabaseTest, MigrationsKeepDataAndRefuseANewerDatabase) {
  migrate(database, std::span(steps).first(1));
  database.run("INSERT INTO t VALUES (1, 'kept')");
  EXPECT_ANY_THROW(migrate(database, steps));
  migrate(database, std::span(steps).first(2));

  EXPECT_EQ(database.value<std::string>("SELECT s FROM t WHERE more IS NULL"), "kept");
  EXPECT_THAT(refusal_of([&] { migrate(database, std::span(steps).first(1)); }),
              HasSubstr(": written by a newer"));
}

}  // namespace readback
