#include "api/gate.hpp"

#include <fmt/core.h>

#include "api/messages.hpp"
#include "base/crypto.hpp"
#include "base/environment.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

// A bearer token, or the password of Basic authentication, which is all that some senders can give.
std::string secret_in(const std::string& authorization) {
  const std::size_t space = authorization.find(' ');
  const std::string scheme = lowercase(authorization.substr(0, space));
  std::string value(trimmed(authorization.substr(space + 1)));
  if (scheme != "basic") return scheme == "bearer" ? value : "";
  const std::string pair = from_base64(value);
  return pair.substr(pair.find(':') + 1);
}

std::string session_in(std::string_view cookies) {
  const std::string prefix = std::string(Gate::cookie_name) + "=";
  while (!cookies.empty()) {
    const std::string_view cookie = trimmed(take_until(cookies, ';'));
    if (cookie.starts_with(prefix)) return std::string(cookie.substr(prefix.size()));
  }
  return "";
}

}  // namespace

Gate::Gate(bool public_showing) : public_showing_(public_showing) {
  const std::string keys = environment("READBACK_ROUTING_KEYS").value_or("");
  for (std::string_view rest = keys; !rest.empty();) {
    from_environment_[sha256_hex(trimmed(take_until(rest, ',')))] = {"READBACK_ROUTING_KEYS", Scope::alerts};
  }
  if (const auto token = secret_from_environment("READBACK_TOKEN"))
    from_environment_[sha256_hex(*token)] = {"READBACK_TOKEN", Scope::admin};
}

void Gate::remember(const std::vector<ApiToken>& tokens) {
  const std::scoped_lock lock(mutex_);
  from_database_.clear();
  for (const ApiToken& token : tokens)
    from_database_[token.secret_hash] = {"token " + token.name, token.scope};
}

std::optional<Principal> Gate::holder_of(const std::string& secret) const {
  if (secret.empty() || public_showing_) return std::nullopt;
  // Looking up a hash gives away nothing by its timing.
  const std::string hash = sha256_hex(secret);
  const std::scoped_lock lock(mutex_);
  for (const auto* known : {&from_environment_, &from_database_}) {
    if (const auto found = known->find(hash); found != known->end()) return found->second;
  }
  return std::nullopt;
}

std::optional<Principal> Gate::identify(const ApiCall& call) const {
  if (public_showing_) return Principal{"visitor", Scope::viewer};
  if (const std::string authorization = header(call.http.headers, "authorization"); !authorization.empty()) {
    // A browser sends Basic credentials again by itself, even for another site's form.
    const bool is_bearer = lowercase(authorization.substr(0, 6)) == "bearer";
    if (is_bearer || call.database == nullptr) return holder_of(secret_in(authorization));
  }
  if (call.database == nullptr) return std::nullopt;
  return Accounts(*call.database)
      .session(session_in(header(call.http.headers, "cookie")), SystemClock().now());
}

void Gate::admit(const Route& route, ApiCall& call) const {
  call.who = identify(call);
  const bool changes = route.method != "GET";
  if (changes && public_showing_)
    throw ApiError(403, "This is a public showing, where nothing can be changed.");
  if (changes && call.who && !call.who->session.empty() &&
      !same_secret(header(call.http.headers, "x-csrf-token"), csrf_token(*call.who))) {
    call.who.reset();
    if (route.needs) throw ApiError(403, "X-CSRF-Token is missing or wrong.");
  }
  if (route.needs) require(call, *route.needs);
}

void Gate::require(const ApiCall& call, Scope scope) {
  if (!call.who) throw ApiError(401, "Sign in, or send a valid token as `Authorization: Bearer`.");
  if (!permits(call.who->scope, scope))
    throw ApiError(403, fmt::format("This needs the role or scope {}.", name_of(scope)));
}

std::string Gate::csrf_token(const Principal& who) { return hmac_sha256_hex(who.session, "csrf"); }

std::string Gate::secret_of(const ApiCall& call) {
  return secret_in(header(call.http.headers, "authorization"));
}

}  // namespace readback
