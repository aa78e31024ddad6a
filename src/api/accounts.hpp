#pragma once

#include <optional>
#include <string>
#include <vector>

#include "api/route.hpp"

namespace readback {

struct User {
  std::string name;
  Scope role = Scope::viewer;
  std::string password_hash;
};

struct ApiToken {
  std::string id;
  std::string name;
  Scope scope = Scope::alerts;
  std::string secret_hash;
  Instant created_at;
};

// The users, sessions and tokens tables. No secret is stored, only its hash.
class Accounts {
 public:
  static constexpr Duration session_length = 24h * 14;

  explicit Accounts(Database& database) : database_(database) {}

  std::vector<User> users() const;
  std::optional<User> user(const std::string& name) const;
  // False when the name is taken.
  bool add(const User& user);
  void remove_user(const std::string& name);

  void open_session(const std::string& secret, const std::string& user_name, Instant now);
  void close_session(const std::string& secret);
  std::optional<Principal> session(const std::string& secret, Instant now) const;

  std::vector<ApiToken> tokens() const;
  void add(const ApiToken& token);
  bool remove_token(const std::string& id);

 private:
  Database& database_;
};

}  // namespace readback
