#include "store/database.hpp"

#include <fmt/format.h>
#include <soci/soci.h>

#include <map>

#include "base/error.hpp"
#include "base/text.hpp"
#include "store/backend.hpp"

namespace readback {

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
  // SOCI's own `what()` prints the bound values.
  template <typename Work>
  auto guarded(Work work) {
    try {
      return work();
    } catch (const soci::soci_error& error) {
      const std::string message =
          fmt::format("{}: {}", backend->name(), one_line(error.get_error_message(), 300));
      if (message.ends_with("file is not a database")) throw BadInput(message);
      throw std::runtime_error(message);
    }
  }

  // Never in the middle of a transaction, whose start would be lost.
  void connect_if_lost() {
    if (in_transaction) return;
    failed.clear();
    if (backend->is_connected()) return;
    statements.clear();
    guarded([this] { backend->connect(sql); });
  }

  // A connection is found to be lost only by using it, so what has changed nothing gets a second try.
  template <typename Work>
  auto on_any_connection(Work work) {
    connect_if_lost();
    try {
      return guarded(work);
    } catch (const std::runtime_error&) {
      if (in_transaction || backend->is_connected()) throw;
    }
    connect_if_lost();
    return guarded(work);
  }

  std::unique_ptr<Backend> backend;
  soci::session sql;
  std::map<std::string, PreparedStatement, std::less<>> statements;
  // SOCI leaks the values of a failed statement that is used again, and PostgreSQL drops one only between
  // transactions.
  std::vector<decltype(statements)::node_type> failed;
  std::map<std::string, std::function<void()>, std::less<>> before_commit;
  bool in_transaction = false;
  bool has_changes = false;
};

bool is_postgres_url(std::string_view location) {
  return location.starts_with("postgresql://") || location.starts_with("postgres://");
}

std::string without_lines_for(std::string_view dialect, std::string script) {
  const std::string opening = fmt::format("-- {}:\n", dialect);
  for (std::size_t at = 0; (at = script.find(opening, at)) != std::string::npos;)
    script.erase(at, script.find("-- end\n", at) - at);
  return script;
}

Database::Database(const std::string& location)
    : session_(std::make_unique<Session>()), is_postgres_(is_postgres_url(location)) {
  session_->backend = is_postgres_ ? postgres_backend(location) : sqlite_backend(location);
  session_->connect_if_lost();
}

Database::~Database() = default;

std::string Database::name() const { return session_->backend->name(); }

std::int64_t Database::execute(std::string_view sql, std::span<Cell> arguments,
                               std::span<const Cell> column_kinds,
                               const std::function<void(std::span<Cell>)>& on_row) {
  const bool only_reads = sql.starts_with("SELECT") || sql.starts_with("FETCH");
  if (on_write && !only_reads) on_write(WritePoint::statement);
  const auto run_once = [&] {
    auto& statements = session_->statements;
    auto prepared = statements.find(sql);
    if (prepared == statements.end())
      prepared = statements
                     .try_emplace(std::string(sql), session_->sql,
                                  session_->backend->statement(sql, arguments), arguments, column_kinds)
                     .first;
    try {
      return prepared->second.execute(arguments, on_row);
    } catch (const soci::soci_error&) {
      auto spoilt = statements.extract(prepared);
      if (is_postgres_) session_->failed.push_back(std::move(spoilt));
      throw;
    }
  };
  session_->connect_if_lost();
  const std::int64_t changed =
      only_reads ? session_->on_any_connection(run_once) : session_->guarded(run_once);
  session_->has_changes = session_->has_changes || (!only_reads && changed > 0);
  return changed;
}

void Database::run_script(const std::string& sql) {
  session_->connect_if_lost();
  session_->guarded([&] { session_->backend->run_script(sql); });
}

void Database::transaction(const std::function<void()>& work) {
  enclose([](Backend& backend) { return backend.begin_writing(true); }, work);
}

bool Database::transaction_if_free(const std::function<void()>& work) {
  return enclose([](Backend& backend) { return backend.begin_writing(false); }, work);
}

void Database::read_together(const std::function<void()>& work) {
  enclose(
      [](Backend& backend) {
        backend.begin_reading();
        return true;
      },
      work);
}

bool Database::enclose(bool (*begin)(Backend&), const std::function<void()>& work) {
  Session& session = *session_;
  if (session.in_transaction) {
    work();
    return true;
  }
  try {
    if (!session.on_any_connection([&] { return begin(*session.backend); })) return false;
    session.in_transaction = true;
    session.has_changes = false;
    session.before_commit.clear();
    work();
    for (const auto& last : session.before_commit) last.second();
    if (on_write && session.has_changes) on_write(WritePoint::commit);
    session.guarded([&] { session.backend->commit(session.has_changes); });
    session.in_transaction = false;
  } catch (...) {
    session.in_transaction = false;
    session.backend->roll_back();
    throw;
  }
  if (on_write && session.has_changes) on_write(WritePoint::committed);
  return true;
}

void Database::before_commit(const std::string& name, std::function<void()> work) {
  if (!session_->in_transaction) throw std::logic_error("before_commit outside a transaction");
  session_->before_commit[name] = std::move(work);
}

bool Database::keep_watch() {
  return session_->on_any_connection([this] { return session_->backend->keep_watch(); });
}

void Database::follow_ids(const std::string& table, const std::string& column) {
  session_->guarded([&] { session_->backend->follow_ids(table, column); });
}

void Database::scrub() {
  if (!is_postgres_) run_script("PRAGMA wal_checkpoint(TRUNCATE)");
}

}  // namespace readback
