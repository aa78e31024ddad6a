#include "store/database.hpp"

#include <fmt/core.h>
#include <soci/soci.h>
#include <soci/sqlite3/soci-sqlite3.h>

#include <map>
#include <stdexcept>
#include <thread>

#include "base/error.hpp"

namespace readback {

constexpr Duration lock_timeout = 30s;

// SOCI binds to addresses, so each statement keeps the cells that it reads and fills.
class PreparedStatement {
 public:
  PreparedStatement(soci::session& session, std::string_view sql, std::span<const Cell> arguments,
                    std::span<const Cell> columns)
      : statement_(session),
        arguments_(arguments.begin(), arguments.end()),
        columns_(columns.begin(), columns.end()),
        argument_flags_(arguments.size(), soci::i_ok),
        column_flags_(columns.size(), soci::i_ok) {
    for (std::size_t index = 0; index < arguments_.size(); ++index) {
      Cell& cell = arguments_[index];
      soci::indicator& flag = argument_flags_[index];
      cell.is_text ? statement_.exchange(soci::use(cell.text, flag))
                   : statement_.exchange(soci::use(cell.integer, flag));
    }
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      Cell& cell = columns_[index];
      soci::indicator& flag = column_flags_[index];
      cell.is_text ? statement_.exchange(soci::into(cell.text, flag))
                   : statement_.exchange(soci::into(cell.integer, flag));
    }
    statement_.alloc();
    statement_.prepare(std::string(sql));
    statement_.define_and_bind();
  }

  std::int64_t execute(std::span<Cell> arguments, const std::function<void(std::span<Cell>)>& on_row) {
    for (std::size_t index = 0; index < arguments.size(); ++index) {
      argument_flags_[index] = arguments[index].is_null ? soci::i_null : soci::i_ok;
      arguments_[index] = std::move(arguments[index]);
    }
    // Reading every row also ends the statement's hold on the database.
    for (bool has_row = statement_.execute(true); has_row && !columns_.empty();
         has_row = statement_.fetch()) {
      for (std::size_t index = 0; index < columns_.size(); ++index) {
        columns_[index].is_null = column_flags_[index] == soci::i_null;
      }
      on_row(columns_);
    }
    return statement_.get_affected_rows();
  }

 private:
  soci::statement statement_;
  std::vector<Cell> arguments_;
  std::vector<Cell> columns_;
  std::vector<soci::indicator> argument_flags_;
  std::vector<soci::indicator> column_flags_;
};

struct Database::Session {
  sqlite_api::sqlite3* connection() {
    return static_cast<soci::sqlite3_session_backend*>(sql.get_backend())->conn_;
  }

  // SOCI's own `what()` prints the bound values.
  [[noreturn]] void fail(std::string_view cause) const {
    const std::string message = fmt::format("{}: {}", path, cause);
    if (cause.find(sqlite_api::sqlite3_errstr(SQLITE_NOTADB)) != std::string_view::npos)
      throw BadInput(message);
    throw std::runtime_error(message);
  }

  std::string path;
  soci::session sql;
  std::map<std::string, PreparedStatement, std::less<>> statements;
  std::map<std::string, std::function<void()>, std::less<>> before_commit;
  bool in_transaction = false;
};

Database::Database(const std::string& path) : session_(std::make_unique<Session>()) {
  session_->path = path;
  try {
    session_->sql.open(soci::sqlite3, fmt::format("db=\"{}\" timeout={}", path, whole_seconds(lock_timeout)));
  } catch (const soci::soci_error& error) {
    session_->fail(error.get_error_message());
  }
  // When two processes create the file at once, this change is refused without waiting for the lock.
  for (Duration waited{}; waited < lock_timeout; waited += 5ms) {
    const char* use_log = "PRAGMA journal_mode = WAL";
    if (sqlite_api::sqlite3_exec(session_->connection(), use_log, nullptr, nullptr, nullptr) != SQLITE_BUSY)
      break;
    std::this_thread::sleep_for(5ms);
  }
  run_script(
      "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -16000; "
      "PRAGMA wal_autocheckpoint = 1500; PRAGMA secure_delete = ON");
}

Database::~Database() = default;

std::int64_t Database::execute(std::string_view sql, std::span<Cell> arguments,
                               std::span<const Cell> column_kinds,
                               const std::function<void(std::span<Cell>)>& on_row) {
  auto& statements = session_->statements;
  auto prepared = statements.find(sql);
  try {
    if (prepared == statements.end()) {
      prepared = statements.try_emplace(std::string(sql), session_->sql, sql, arguments, column_kinds).first;
    }
    return prepared->second.execute(arguments, on_row);
  } catch (const soci::soci_error& error) {
    if (prepared != statements.end()) statements.erase(prepared);
    session_->fail(error.get_error_message());
  }
}

void Database::run_script(const std::string& sql) {
  if (sqlite_api::sqlite3_exec(session_->connection(), sql.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
    session_->fail(sqlite_api::sqlite3_errmsg(session_->connection()));
  }
}

void Database::transaction(const std::function<void()>& work) { enclose("BEGIN IMMEDIATE", work); }

void Database::read_together(const std::function<void()>& work) { enclose("BEGIN", work); }

void Database::enclose(const char* begin, const std::function<void()>& work) {
  if (session_->in_transaction) {
    work();
    return;
  }
  run(begin);
  session_->in_transaction = true;
  session_->before_commit.clear();
  try {
    work();
    for (const auto& last : session_->before_commit) last.second();
    run("COMMIT");
    session_->in_transaction = false;
  } catch (...) {
    session_->in_transaction = false;
    // This fails harmlessly when SQLite has rolled back already, as it does on a full disk.
    sqlite_api::sqlite3_exec(session_->connection(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::before_commit(const std::string& name, std::function<void()> work) {
  if (!session_->in_transaction) throw std::logic_error("before_commit outside a transaction");
  session_->before_commit[name] = std::move(work);
}

}  // namespace readback
