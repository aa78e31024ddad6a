#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "api/accounts.hpp"

namespace readback {

// Says who a request is from, and whether they may make it. Any thread may use it.
class Gate {
 public:
  static constexpr const char* cookie_name = "readback_session";

  // Takes READBACK_TOKEN and READBACK_ROUTING_KEYS from the environment. In a public showing everybody is a
  // viewer, and nobody is more.
  explicit Gate(bool public_showing);

  bool is_public_showing() const { return public_showing_; }

  // Tokens are held in memory, so that taking an alert reads no database.
  void remember(const std::vector<ApiToken>& tokens);
  std::optional<Principal> holder_of(const std::string& secret) const;

  // Fills in `call.who`. Throws ApiError unless they may use `route`.
  void admit(const Route& route, ApiCall& call) const;
  static void require(const ApiCall& call, Scope scope);
  // What it bears, whoever that belongs to.
  static std::string secret_of(const ApiCall& call);

  static std::string csrf_token(const Principal& who);

 private:
  std::optional<Principal> identify(const ApiCall& call) const;

  bool public_showing_;
  std::map<std::string, Principal> from_environment_;  // Both by the hash of the secret.
  std::map<std::string, Principal> from_database_;
  mutable std::mutex mutex_;
};

}  // namespace readback
