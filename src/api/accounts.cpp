#include "api/accounts.hpp"

#include "base/crypto.hpp"

namespace readback {

using std::string;

std::vector<User> Accounts::users() const {
  return database_.structs<User, string, Scope, string>(
      "SELECT name, role, password_hash FROM users ORDER BY name");
}

std::optional<User> Accounts::user(const string& name) const {
  return first_of(database_.structs<User, string, Scope, string>(
      "SELECT name, role, password_hash FROM users WHERE name = ?", name));
}

bool Accounts::add(const User& user) {
  return database_.run(
             "INSERT INTO users (name, role, password_hash) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
             user.name, user.role, user.password_hash) > 0;
}

void Accounts::remove_user(const string& name) { database_.run("DELETE FROM users WHERE name = ?", name); }

void Accounts::open_session(const string& secret, const string& user_name, Instant now) {
  database_.run("DELETE FROM sessions WHERE expires_at <= ?", now);
  database_.run("INSERT INTO sessions (secret_hash, user_name, expires_at) VALUES (?, ?, ?)",
                sha256_hex(secret), user_name, now + session_length);
}

void Accounts::close_session(const string& secret) {
  database_.run("DELETE FROM sessions WHERE secret_hash = ?", sha256_hex(secret));
}

std::optional<Principal> Accounts::session(const string& secret, Instant now) const {
  const auto name = database_.value<string>(
      "SELECT user_name FROM sessions WHERE secret_hash = ? AND expires_at > ?", sha256_hex(secret), now);
  const auto found = name ? user(*name) : std::nullopt;
  return found ? std::optional(Principal{found->name, found->role, secret}) : std::nullopt;
}

std::vector<ApiToken> Accounts::tokens() const {
  return database_.structs<ApiToken, string, string, Scope, string, Instant>(
      "SELECT id, name, scope, secret_hash, created_at FROM tokens ORDER BY created_at, id");
}

void Accounts::add(const ApiToken& token) {
  database_.run("INSERT INTO tokens (id, name, scope, secret_hash, created_at) VALUES (?, ?, ?, ?, ?)",
                token.id, token.name, token.scope, token.secret_hash, token.created_at);
}

bool Accounts::remove_token(const string& id) {
  return database_.run("DELETE FROM tokens WHERE id = ?", id) > 0;
}

}  // namespace readback
