#include "app/commands/backup_file.hpp"

#include <fmt/format.h>

#include <fstream>
#include "base/crypto.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "ledger/verifier.hpp"
#include "store/copy.hpp"
#include "store/migrations.hpp"

namespace readback {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t packed_file_bytes = 512 * limits::mebibyte;

// Nothing else: somebody may keep their backups in there too.
bool belongs_in_backup(const fs::path& name) {
  const std::string top = *name.begin();
  return top.starts_with("ledger.key") || top.starts_with("calendar") || top == "recordings" ||
         top == "tenants" || top == "probes";
}

void pack_files(const fs::path& directory, Database& backup) {
  backup.run_script("CREATE TABLE backup_files (name TEXT PRIMARY KEY, content TEXT NOT NULL)");
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(directory)) {
    const fs::path name = entry.path().lexically_relative(directory);
    if (!entry.is_regular_file() || !belongs_in_backup(name)) continue;
    try {
      backup.run("INSERT INTO backup_files (name, content) VALUES (?, ?)", name.native(),
                 to_base64(read_file(entry.path(), packed_file_bytes)));
    } catch (const BadInput&) {
      // Unless it was deleted just now, the backup would not be whole.
      if (fs::exists(entry.path())) throw;
    }
  }
}

std::string seal_line(const std::string& digest) { return "\nreadback-backup " + digest + "\n"; }

// Each mebibyte is hashed behind the digest of those before it.
std::string seal_of(const std::string& path) {
  InputFile file(path);
  std::string digest;
  while (file.read_into(digest, limits::mebibyte)) digest = sha256_hex(digest);
  return seal_line(digest);
}

// Takes it off, and says whether it was right.
bool break_seal(const std::string& path) {
  std::string seal = seal_line(sha256_hex(""));
  if (fs::file_size(path) < seal.size()) return false;
  std::ifstream(path).seekg(-std::ssize(seal), std::ios::end).read(seal.data(), std::ssize(seal));
  fs::resize_file(path, fs::file_size(path) - seal.size());
  return seal == seal_of(path);
}

}  // namespace

void DraftDatabase::remove() const {
  std::error_code absent;
  for (const char* ending : {"", "-wal", "-shm"}) fs::remove(path + ending, absent);
}

std::int64_t write_backup(const DataDirectory& data, const std::string& file, Instant now) {
  const DraftDatabase draft(file + ".unfinished");
  std::int64_t rows = 0;
  {
    Database backup(draft.path);
    migrate(backup);
    // So that it is written once, and ends as one file.
    backup.run_script("PRAGMA journal_mode = DELETE");
    backup.transaction([&] {
      rows = copy_tables(data.database(), backup);
      pack_files(data.path(), backup);
      backup.run_script("CREATE TABLE backup_made (made_at BIGINT NOT NULL)");
      backup.run("INSERT INTO backup_made (made_at) VALUES (?)", now);
    });
  }
  append_durably(draft.path, seal_of(draft.path));
  rename_durably(draft.path, file);
  return rows;
}

OpenBackup::OpenBackup(const std::string& file, std::string draft) : copy_(std::move(draft)) {
  const InputFile readable(file);
  if (!fs::is_regular_file(file)) throw BadInput(file + ": is not a plain file");
  fs::copy_file(file, copy_.path);
  fs::permissions(copy_.path, fs::perms::owner_read | fs::perms::owner_write);
  if (!break_seal(copy_.path))
    throw BadInput(file + ": is damaged, or is not a backup that `readback backup` made");
  migrate(database_.emplace(copy_.path));
  require_whole_ledger(*database_, file);
}

Instant OpenBackup::made_at() { return database_->value<Instant>("SELECT made_at FROM backup_made").value(); }

void OpenBackup::unpack_files(const fs::path& directory) {
  const auto names = database_->column<std::string>("SELECT name FROM backup_files");
  const auto content_of = [&](const std::string& name) {
    return from_base64(
        database_->value<std::string>("SELECT content FROM backup_files WHERE name = ?", name).value());
  };
  for (const std::string& name : names) {
    const fs::path path = fs::path(name).lexically_normal();
    if (path.empty() || !belongs_in_backup(path))
      throw BadInput("the backup names a file that does not belong in a data directory");
    if (fs::exists(directory / path) && read_file(directory / path, packed_file_bytes) != content_of(name))
      throw BadInput(
          fmt::format("{}: differs from the backup's, and a restore never replaces it; give an empty --data",
                      (directory / path).string()));
  }
  for (const std::string& name : names) {
    const fs::path path = directory / fs::path(name).lexically_normal();
    fs::create_directories(path.parent_path());
    write_private_file(path, content_of(name));
  }
}

void require_whole_ledger(Database& database, const std::string& source) {
  const Verification verification = verify_stored(database, {});
  if (verification.fault && !verification.only_opened)
    throw BadInput(fmt::format("{}: its ledger fails at record {}: {}", source, verification.fault->seq,
                               verification.fault->text));
}

}  // namespace readback
