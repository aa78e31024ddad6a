#include "app/commands/store_commands.hpp"

#include <fmt/format.h>

#include "app/commands/backup_file.hpp"
#include "app/commands/desk.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "engine/casework.hpp"
#include "store/copy.hpp"
#include "store/migrations.hpp"
#include "switchboard/texts.hpp"

namespace readback {
namespace {

namespace fs = std::filesystem;

constexpr const char* restored_notice = "restored";

std::string what_may_be_lost(Instant made_at) {
  return fmt::format(
      "The data was restored from a backup of {}. Whatever came after that is lost: alerts, calls and "
      "their answers, bookings, erasures, removed users and tokens, and opt-outs, so somebody who has "
      "asked not to be called may be. Restored cases and all campaigns are held until "
      "`readback release`; new alerts page.",
      format_time(made_at));
}

}  // namespace

ExitCode run_backup(const CommonOptions& common, const std::string& file) {
  const Desk desk(common);
  check_writable(file);
  if (fs::exists(file)) throw BadInput(file + ": exists already, and a backup never replaces a file");
  signing_key_of(desk.data.database(), desk.data.key_path());
  const Instant now = SystemClock().now();
  const std::int64_t rows = write_backup(desk.data, file, now);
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
  OpenBackup opened(file, directory / "restoring.db");
  Database& backup = opened.database();
  const Mode mode = LedgerReader(backup).mode().value();
  if (live && mode == Mode::sandbox) throw BadInput(file + ": holds sandbox data; leave out --live");
  if (!common.data && !live && mode == Mode::live)
    throw BadInput(file + ": holds live data; add --live, or give --data");
  const Instant made_at = opened.made_at();
  opened.unpack_files(directory);

  const SystemClock clock;
  SystemRandom random;
  std::int64_t held = 0;
  std::int64_t texts = 0;
  // In the copy, so that no service ever sees the cases before they are held.
  backup.transaction([&] {
    Ledger ledger(backup, directory / "ledger.key", clock, random);
    Casework casework(backup, ledger, clock, random);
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
    copy_tables(backup, *database);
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
      // A service that still has the file open must store nothing there, and so place no call.
      refuse_changes(from, "it has moved to PostgreSQL");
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
