#include "support/stores.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "app/data_directory.hpp"
#include "base/crypto.hpp"
#include "base/environment.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

class FreshDatabase final : public testing::EmptyTestEventListener {
  void OnTestStart(const testing::TestInfo& /*test*/) override {
    // A developer's own must never be touched.
    is_on_postgres() ? setenv("READBACK_DATABASE_URL", another_postgres_database().c_str(), 1)
                     : unsetenv("READBACK_DATABASE_URL");
  }
};

[[maybe_unused]] const bool gives_fresh_databases =
    (testing::UnitTest::GetInstance()->listeners().Append(new FreshDatabase), true);

}  // namespace

bool is_on_postgres() { return environment("POSTGRES_URL_FILE").has_value(); }

std::string database_in(const std::string& directory) {
  return postgres_url().value_or(directory + "/" + sqlite_file_name);
}

std::string another_postgres_database() {
  const std::string server(trimmed(read_file(environment("POSTGRES_URL_FILE").value(), limits::mebibyte)));
  const std::string schema = "test_" + SystemRandom().id();
  Database(server).run_script("CREATE SCHEMA " + schema);
  return fmt::format("{}&options=-csearch_path%3D{}", server, schema);
}

}  // namespace readback
