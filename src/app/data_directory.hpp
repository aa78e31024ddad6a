#pragma once

#include <filesystem>
#include <memory>

#include "app/options.hpp"
#include "base/mode.hpp"
#include "store/database.hpp"

namespace readback {

// Where an installation keeps its ledger's key, its files and, unless READBACK_DATABASE_URL names another,
// its database. It is sandbox or live for life.
class DataDirectory {
 public:
  // Makes it if need be. Throws BadInput when it cannot be made, or is of the other mode.
  DataDirectory(const std::filesystem::path& path, Mode mode);
  // Throws BadInput when it holds no data.
  explicit DataDirectory(const std::filesystem::path& path);

  static bool holds_data(const std::filesystem::path& path);

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path key_path() const { return path_ / "ledger.key"; }
  const std::string& database_location() const { return location_; }
  Mode mode() const { return mode_; }
  Database& database() const { return *database_; }

 private:
  std::filesystem::path path_;
  std::string location_;
  Mode mode_ = Mode::sandbox;
  std::unique_ptr<Database> database_;
};

inline constexpr const char* sqlite_file_name = "readback.db";
// Its presence keeps a directory from starting afresh on SQLite, without its opt-outs.
inline constexpr const char* postgres_mark_name = "uses-postgresql";

// Throws BadInput when it is set to something else.
std::optional<std::string> postgres_url();

// Opens and migrates the database of a directory, which it makes if need be. Throws BadInput when the
// directory has used the other kind.
std::unique_ptr<Database> open_database_of(const std::filesystem::path& directory);

// For a command that adds data and rings nobody: the usual directory, which is a sandbox if it is new, or
// with `live` the live one.
DataDirectory open_or_make_data(const CommonOptions& common, bool live);

}  // namespace readback
