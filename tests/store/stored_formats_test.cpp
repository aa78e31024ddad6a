// formats/N.sql is `sqlite3 readback.db .dump` of a sandbox that has done the five jobs with N migrations.
#include <set>

#include "ledger/verifier.hpp"
#include "store/copy.hpp"
#include "store/migrations.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"
#include "support/stores.hpp"
#include "support/team.hpp"

namespace readback {
namespace {

const std::filesystem::path stored_formats = READBACK_SOURCE_DIR "/tests/store/formats";

// A query for each column of a SQLite database.
std::vector<std::string> queries_of_every_column(Database& database) {
  return database.column<std::string>(
      "SELECT 'SELECT COALESCE(CAST(' || columns.name || ' AS TEXT), ''NULL'') FROM ' || tables.name "
      "FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns "
      "WHERE tables.type = 'table' AND tables.name <> 'migrations'");
}

std::multiset<std::string> values_of(Database& database, const std::string& query) {
  const auto values = database.column<std::string>(query);
  return {values.begin(), values.end()};
}

}  // namespace

TEST(StoredFormats, IncludeThatOfThisRelease) {
  EXPECT_TRUE(std::filesystem::exists(stored_formats / (std::to_string(migration_files().size()) + ".sql")));
}

TEST(StoredFormats, OpenWithEveryValueAndALedgerThatVerifies) {
  for (const auto& entry : std::filesystem::directory_iterator(stored_formats)) {
    SCOPED_TRACE(entry.path().filename());
    const std::string dump = source_file("tests/store/formats" / entry.path().filename());
    Database stored(":memory:");
    stored.run_script(dump);
    Database migrated(":memory:");
    migrated.run_script(dump);
    migrate(migrated);
    // The copy is made by today's migrations, so this also fails when an old one has been edited.
    const Scratch scratch;
    Database copy(is_on_postgres() ? another_postgres_database() : scratch.at("copy.db"));
    migrate(copy);
    copy_tables(migrated, copy);

    for (const std::string& query : queries_of_every_column(stored))
      EXPECT_EQ(values_of(copy, query), values_of(stored, query)) << query;
    const Verification verification = verify_stored(copy, {});
    EXPECT_EQ(verification.fault.value_or(RecordNote{}).text, "");
    EXPECT_GT(verification.quotes, 0);
  }
}

}  // namespace readback
