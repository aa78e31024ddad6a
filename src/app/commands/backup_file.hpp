#pragma once

#include "app/data_directory.hpp"

namespace readback {

// A backup is a SQLite database with every table, and the data directory's files in one more. After it comes
// a line with a digest of all that.

// Returns how many rows it holds.
std::int64_t write_backup(const DataDirectory& data, const std::string& file, Instant now);

// Removes a database that was only for a while.
struct DraftDatabase {
  explicit DraftDatabase(std::string at) : path(std::move(at)) { remove(); }
  ~DraftDatabase() { remove(); }
  DraftDatabase(const DraftDatabase&) = delete;
  DraftDatabase& operator=(const DraftDatabase&) = delete;

  void remove() const;

  const std::string path;
};

// A backup that has been checked, as a copy at `draft` in this release's format.
class OpenBackup {
 public:
  // Throws BadInput when `file` is no whole backup.
  OpenBackup(const std::string& file, std::string draft);

  Database& database() { return *database_; }
  Instant made_at();

  // Throws BadInput, and writes nothing, when that would replace a file with other content.
  void unpack_files(const std::filesystem::path& directory);

 private:
  DraftDatabase copy_;
  std::optional<Database> database_;
};

// Throws BadInput, naming `source`, when the ledger does not verify.
void require_whole_ledger(Database& database, const std::string& source);

}  // namespace readback
