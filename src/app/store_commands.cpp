#include "app/store_commands.hpp"

#include <fmt/format.h>

#include "app/desk.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "engine/casework.hpp"
#include "ledger/verifier.hpp"
#include "store/copy.hpp"
#include "store/migrations.hpp"
#include "switchboard/texts.hpp"

namespace readback {
namespace {

namespace fs = std::filesystem;

constexpr const char* restored_notice = "restored";

// Removes a database that was only for a while.
struct DraftDatabase {
  explicit DraftDatabase(std::string at) : path(std::move(at)) { remove(); }
  ~DraftDatabase() { remove(); }
  DraftDatabase(const DraftDatabase&) = delete;
  DraftDatabase& operator=(const DraftDatabase&) = delete;

  void remove() const {
    std::error_code absent;
    for (const char* ending : {"", "-wal", "-shm"}) fs::remove(path + ending, absent);
  }

  const std::string path;
};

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
                 to_base64(read_file(entry.path(), 512 * limits::mebibyte)));
    } catch (const BadInput&) {
      // Unless it was deleted just now, the backup would not be whole.
      if (fs::exists(entry.path())) throw;
    }
  }
}

void unpack_files(Database& backup, const fs::path& directory) {
  for (const std::string& name : backup.column<std::string>("SELECT name FROM backup_files")) {
    const fs::path path = fs::path(name).lexically_normal();
    if (path.empty() || !belongs_in_backup(path))
      throw BadInput("the backup names a file that does not belong in a data directory");
    fs::create_directories((directory / path).parent_path());
    write_private_file(
        directory / path,
        from_base64(
            backup.value<std::string>("SELECT content FROM backup_files WHERE name = ?", name).value()));
  }
}

void require_whole_ledger(Database& database, const std::string& source) {
  const Verification verification = verify_stored(database, {});
  if (verification.fault && !verification.only_opened)
    throw BadInput(fmt::format("{}: its ledger fails at record {}: {}", source, verification.fault->seq,
                               verification.fault->text));
}

// On a copy, since an older one must be migrated.
std::unique_ptr<Database> open_backup(const std::string& file, const DraftDatabase& copy) {
  const InputFile exists(file);
  fs::copy_file(file, copy.path);
  fs::permissions(copy.path, fs::perms::owner_read | fs::perms::owner_write);
  std::unique_ptr<Database> backup;
  try {
    backup = std::make_unique<Database>(copy.path);
    if (backup->value<std::string>("PRAGMA quick_check") != "ok") throw std::runtime_error("damaged");
    backup->value<Instant>("SELECT made_at FROM backup_made").value();
  } catch (const std::exception&) {
    throw BadInput(file + ": is damaged, or is not a backup that `readback backup` made");
  }
  migrate(*backup);
  require_whole_ledger(*backup, file);
  return backup;
}

std::string what_may_be_lost(Instant made_at) {
  return fmt::format(
      "The data was restored from a backup of {}. Whatever came after that is lost: alerts, calls and their "
      "answers, bookings, erasures, "
      "removed users and tokens, and opt-outs, so somebody who has asked not to be called may be. Restored "
      "cases and all campaigns "
      "are held until `readback release`; new alerts page.",
      format_time(made_at));
}

}  // namespace

ExitCode run_backup(const CommonOptions& common, const std::string& file) {
  const Desk desk(common);
  check_writable(file);
  if (fs::exists(file)) throw BadInput(file + ": exists already, and a backup never replaces a file");
  signing_key_of(desk.data.database(), desk.data.key_path());
  const DraftDatabase draft(file + ".unfinished");
  const Instant now = SystemClock().now();
  std::int64_t rows = 0;
  {
    Database backup(draft.path);
    migrate(backup);
    // So that it is written once, and ends as one file.
    backup.run_script("PRAGMA journal_mode = DELETE");
    backup.transaction([&] {
      rows = copy_tables(desk.data.database(), backup);
      pack_files(desk.data.path(), backup);
      backup.run_script("CREATE TABLE backup_made (made_at BIGINT NOT NULL)");
      backup.run("INSERT INTO backup_made (made_at) VALUES (?)", now);
    });
  }
  rename_durably(draft.path, file);
  desk.show(
      {{"file", file}, {"rows", rows}, {"made_at", format_time(now)}},
      fmt::format(
          "Wrote {}, with {}. It holds phone numbers and the signing key, so keep it as safe as the data.",
          file, counted(rows, "row")));
  return ExitCode::success;
}

ExitCode run_restore(const CommonOptions& common, const std::string& file, bool live) {
  const fs::path directory = data_path(common, live ? Mode::live : Mode::sandbox);
  const std::unique_ptr<Database> database = open_database_of(directory);
  const auto require_empty = [&] {
    if (LedgerReader(*database).mode())
      throw BadInput(
          fmt::format("{}: holds data, which a restore never replaces; give an empty --data or database",
                      database->is_postgres() ? "READBACK_DATABASE_URL" : directory.string()));
  };
  require_empty();
  const DraftDatabase copy(directory / "restoring.db");
  const std::unique_ptr<Database> backup = open_backup(file, copy);
  const Mode mode = LedgerReader(*backup).mode().value();
  if (!common.data && live != (mode == Mode::live))
    throw BadInput(fmt::format("{}: holds {} data; give --data, or {} --live", file, name_of(mode),
                               live ? "leave out" : "add"));
  const Instant made_at = backup->value<Instant>("SELECT made_at FROM backup_made").value();
  unpack_files(*backup, directory);

  const SystemClock clock;
  SystemRandom random;
  std::int64_t held = 0;
  std::int64_t texts = 0;
  // In the copy, so that no service ever sees the cases before they are held.
  backup->transaction([&] {
    Ledger ledger(*backup, directory / "ledger.key", clock, random);
    Casework casework(*backup, ledger, clock, random);
    held = casework.cases.hold_all();
    // They may have gone out since.
    texts = casework.outbox.remove_kind(text_chore);
    const std::size_t epoch = ledger.records_of_type(record_type::restored, 0, ledger.head().seq).size() + 2;
    casework.record("",
                    {.type = record_type::restored,
                     .data = {{"epoch", epoch}, {"backup_made_at", format_time(made_at)}, {"held", held}}});
    casework.tell("", {restored_notice, what_may_be_lost(made_at)});
  });
  database->transaction([&] {
    require_empty();
    copy_tables(*backup, *database);
  });
  const DataDirectory restored(directory, mode);
  Terminal(stdout).print(common.json ? to_line({{"mode", mode},
                                                {"backup_made_at", format_time(made_at)},
                                                {"held", held},
                                                {"texts_dropped", texts},
                                                {"warning", what_may_be_lost(made_at)}}) +
                                           "\n"
                                     : fmt::format("{}\nHeld: {}. Not sent: {}.\n", what_may_be_lost(made_at),
                                                   counted(held, "open case"), counted(texts, "text")));
  return ExitCode::success;
}

ExitCode run_release(const CommonOptions& common) {
  const Desk desk(common);
  SystemRandom random;
  Database& database = desk.data.database();
  Ledger ledger(database, desk.data.key_path(), desk.clock(), random);
  Casework casework(database, ledger, desk.clock(), random);
  std::optional<std::int64_t> released;
  database.transaction([&] {
    released = casework.cases.release_all();
    if (!released) return;
    casework.record("", {.type = "cases.released", .data = {{"cases", released}}});
    casework.inbox.withdraw("", restored_notice, desk.clock().now());
  });
  desk.show({{"released", released.value_or(0)}},
            released ? fmt::format("Released {}. Their calls go on.", counted(*released, "case"))
                     : "Nothing is held.");
  return ExitCode::success;
}

ExitCode run_db_copy(const CommonOptions& common) {
  const auto url = postgres_url();
  if (!url) throw BadInput("READBACK_DATABASE_URL: must name the empty PostgreSQL database to copy to");
  const fs::path directory = data_path(common);
  const fs::path file = directory / sqlite_file_name;
  if (!fs::exists(file))
    throw BadInput(fmt::format("{}: holds no SQLite database to copy", directory.string()));
  Database to(*url);
  migrate(to);
  std::int64_t rows = 0;
  {
    Database from(file);
    migrate(from);
    from.transaction([&] {
      to.transaction([&] {
        const Head theirs = LedgerReader(to).head();
        // An earlier run may have got as far as this.
        if (theirs.seq > 0 && theirs.hash == LedgerReader(from).head().hash) return;
        if (theirs.seq > 0)
          throw BadInput(
              "READBACK_DATABASE_URL: names a database that holds data, which a copy never replaces");
        rows = copy_tables(from, to);
      });
      // A service that still has the file open must take no alert and place no call.
      for (const char* table : {"ledger", "arrivals"})
        from.run_script(
            fmt::format("CREATE TRIGGER IF NOT EXISTS {0}_moved BEFORE INSERT ON {0} BEGIN SELECT "
                        "RAISE(ABORT, 'it has moved to PostgreSQL'); END",
                        table));
    });
    from.scrub();
  }
  write_private_file(directory / postgres_mark_name, "");
  const std::string old_file = file.string() + ".copied";
  rename_durably(file, old_file);
  require_whole_ledger(to, "READBACK_DATABASE_URL");
  Terminal(stdout).print(common.json
                             ? to_line({{"rows", rows}, {"old_file", old_file}}) + "\n"
                             : fmt::format("Copied {}, and the ledger verifies. From now on, set "
                                           "READBACK_DATABASE_URL for every command.\nThe old data is in {}, "
                                           "which no erasure reaches: delete it when you are content.\n",
                                           counted(rows, "row"), old_file));
  return ExitCode::success;
}

}  // namespace readback
