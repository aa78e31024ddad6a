#include "store/migrations.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace readback {

void migrate(Database& database, std::span<const EmbeddedFile> migrations) {
  database.transaction([&] {
    database.run_script(
        "CREATE TABLE IF NOT EXISTS migrations (version BIGINT PRIMARY KEY, name TEXT NOT NULL)");
    std::size_t version = database.value<std::size_t>("SELECT MAX(version) FROM migrations").value_or(0);
    if (version > migrations.size()) {
      throw BadInput(fmt::format("{}: written by a newer Readback (format {}; this one reads up to {})",
                                 database.name(), version, migrations.size()));
    }
    for (const EmbeddedFile& migration : migrations.subspan(version)) {
      database.run_script(std::string(migration.text));
      database.run("INSERT INTO migrations (version, name) VALUES (?, ?)", ++version, migration.name);
    }
  });
}

}  // namespace readback
