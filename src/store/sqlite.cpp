#include <fmt/format.h>
#include <soci/soci.h>
#include <soci/sqlite3/soci-sqlite3.h>

#include <thread>

#include <mutex>
#include "store/backend.hpp"

namespace readback {
namespace {

constexpr Duration lock_timeout = 30s;

class Sqlite final : public Backend {
 public:
  explicit Sqlite(std::string path) : path_(std::move(path)) {}

  std::string name() const override { return path_; }

  void connect(soci::session& session) override {
    session.open(soci::sqlite3, fmt::format("db=\"{}\" timeout={}", path_, whole_seconds(lock_timeout)));
    connection_ = static_cast<soci::sqlite3_session_backend*>(session.get_backend())->conn_;
    // When two processes create the file at once, this change is refused without waiting for the lock.
    for (Duration waited{}; waited < lock_timeout && attempt("PRAGMA journal_mode = WAL") == SQLITE_BUSY;
         waited += 5ms)
      std::this_thread::sleep_for(5ms);
    run("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -16000; "
        "PRAGMA wal_autocheckpoint = 1500; PRAGMA secure_delete = ON");
  }

  bool is_connected() const override { return connection_ != nullptr; }
  std::string statement(std::string_view sql, std::span<const Cell> /*arguments*/) const override {
    return std::string(sql);
  }
  void run_script(const std::string& sql) override { run(without_lines_for("postgresql", sql).c_str()); }

  // Whoever else writes is on this machine, and soon done.
  bool begin_writing(bool /*waits*/) override {
    run("BEGIN IMMEDIATE");
    return true;
  }

  void begin_reading() override { run("BEGIN"); }
  void commit(bool /*has_news*/) override { run("COMMIT"); }
  // This fails harmlessly when SQLite has rolled back already, as it does on a full disk.
  void roll_back() noexcept override { attempt("ROLLBACK"); }

  bool keep_watch() override {
    run("PRAGMA wal_checkpoint(PASSIVE)");
    std::this_thread::sleep_for(100ms);
    return false;
  }

  void follow_ids(const std::string& /*table*/, const std::string& /*column*/) override {}

 private:
  int attempt(const char* sql) {
    return sqlite_api::sqlite3_exec(connection_, sql, nullptr, nullptr, nullptr);
  }

  void run(const char* sql) {
    if (attempt(sql) != SQLITE_OK) throw soci::soci_error(sqlite_api::sqlite3_errmsg(connection_));
  }

  std::string path_;
  sqlite_api::sqlite3* connection_ = nullptr;
};

}  // namespace

std::unique_ptr<Backend> sqlite_backend(const std::string& path) {
  // One thread at a time uses a connection, and nobody asks how much memory they hold, so their locks are
  // waste.
  static std::once_flag configured;
  std::call_once(configured, [] {
    sqlite_api::sqlite3_config(SQLITE_CONFIG_MULTITHREAD);
    sqlite_api::sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
  });
  return std::make_unique<Sqlite>(path);
}

}  // namespace readback
