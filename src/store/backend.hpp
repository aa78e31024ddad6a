#pragma once

#include <memory>
#include <span>
#include <string>

#include "store/cell.hpp"

namespace soci {
class session;
}

namespace readback {

// All that differs between SQLite and PostgreSQL. Only Database uses it.
class Backend {
 public:
  virtual ~Backend() = default;

  // What to call it in a message. It holds no password.
  virtual std::string name() const = 0;
  virtual void connect(soci::session& session) = 0;
  virtual bool is_connected() const = 0;

  virtual std::string statement(std::string_view sql, std::span<const Cell> arguments) const = 0;
  // Table definitions are written for SQLite. Lines between "-- sqlite:" or "-- postgresql:" and "-- end" are
  // for that one alone.
  virtual void run_script(const std::string& sql) = 0;

  // Each starts a transaction. Unless it `waits`, the first is false while another connection writes.
  virtual bool begin_writing(bool waits) = 0;
  virtual void begin_reading() = 0;
  virtual void commit(bool has_news) = 0;
  virtual void roll_back() noexcept = 0;

  virtual bool keep_watch() = 0;
  // After rows were added under ids of their own.
  virtual void follow_ids(const std::string& table, const std::string& column) = 0;
};

std::unique_ptr<Backend> sqlite_backend(const std::string& path);
std::unique_ptr<Backend> postgres_backend(const std::string& url);

// Without the lines that are for `dialect` alone.
std::string without_lines_for(std::string_view dialect, std::string script);

}  // namespace readback
