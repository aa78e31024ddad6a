#include "app/data_directory.hpp"

#include <fmt/format.h>

#include <fstream>
#include "base/environment.hpp"
#include "base/error.hpp"
#include "ledger/ledger.hpp"
#include "store/migrations.hpp"

namespace readback {
namespace {

std::string location_for(const std::filesystem::path& directory) {
  const auto url = postgres_url();
  const bool is_marked = std::filesystem::exists(directory / postgres_mark_name);
  // Once it is marked, a SQLite file is only what a service that ran through `db copy` left behind.
  if (url && !is_marked && std::filesystem::exists(directory / sqlite_file_name))
    throw BadInput(fmt::format(
        "{}: holds a SQLite database, and READBACK_DATABASE_URL is set; unset it, or run `readback db copy`",
        directory.string()));
  if (!url && is_marked)
    throw BadInput(fmt::format("{}: keeps its data in PostgreSQL, and READBACK_DATABASE_URL is not set",
                               directory.string()));
  return url.value_or(directory / sqlite_file_name);
}

}  // namespace

std::optional<std::string> postgres_url() {
  auto url = environment("READBACK_DATABASE_URL");
  if (url && !is_postgres_url(*url)) throw BadInput("READBACK_DATABASE_URL: must start with postgresql://");
  return url;
}

std::unique_ptr<Database> open_database_of(const std::filesystem::path& directory) {
  const std::string location = location_for(directory);
  std::error_code error;
  std::filesystem::create_directories(directory, error);
  if (error)
    throw BadInput(fmt::format("{}: cannot be the data directory: {}", directory.string(), error.message()));
  auto database = std::make_unique<Database>(location);
  migrate(*database);
  return database;
}

DataDirectory::DataDirectory(const std::filesystem::path& path, Mode mode)
    : path_(path), location_(location_for(path)), mode_(mode), database_(open_database_of(path)) {
  // One transaction, so that two first runs in different modes cannot both have it.
  database_->transaction([&] {
    const auto existing = LedgerReader(*database_).mode();
    if (existing && existing != mode) {
      throw BadInput(fmt::format("{}: holds {} data, and is never used in {} mode; give another {}",
                                 database_->is_postgres() ? "READBACK_DATABASE_URL" : path.string(),
                                 name_of(*existing), name_of(mode),
                                 database_->is_postgres() ? "database" : "--data"));
    }
    const bool is_marked = std::filesystem::exists(path / postgres_mark_name);
    if (!existing && is_marked)
      throw BadInput(
          fmt::format("READBACK_DATABASE_URL: names an empty database, but {} has used another; correct it, "
                      "or restore a backup",
                      path.string()));
    if (!existing) Ledger::begin(*database_, key_path(), mode);
  });
  if (database_->is_postgres() && !std::filesystem::exists(path / postgres_mark_name))
    std::ofstream(path / postgres_mark_name).flush();
}

DataDirectory::DataDirectory(const std::filesystem::path& path) : path_(path), location_(location_for(path)) {
  if (holds_data(path)) database_ = open_database_of(path);
  const auto mode = database_ ? LedgerReader(*database_).mode() : std::nullopt;
  if (!mode)
    throw BadInput(fmt::format("{}: holds no Readback data; run `page` or `serve` first, or give --data",
                               postgres_url() ? "READBACK_DATABASE_URL" : path.string()));
  mode_ = *mode;
}

bool DataDirectory::holds_data(const std::filesystem::path& path) {
  const std::string location = location_for(path);
  if (!is_postgres_url(location)) return std::filesystem::exists(location);
  Database database(location);
  migrate(database);
  return LedgerReader(database).mode().has_value();
}

DataDirectory open_or_make_data(const CommonOptions& common, bool live) {
  if (live && common.sandbox) throw BadInput("--live: cannot go with --sandbox");
  if (live) return {data_path(common, Mode::live), Mode::live};
  const std::filesystem::path path = data_path(common);
  return DataDirectory::holds_data(path) ? DataDirectory(path) : DataDirectory(path, Mode::sandbox);
}

}  // namespace readback
