#include <algorithm>

#include "api/passwords.hpp"
#include "base/text.hpp"
#include "site/site.hpp"

namespace readback {
namespace {

constexpr std::size_t shortest_password = 10;

Json user_report(const User& user) { return {{"name", user.name}, {"role", user.role}}; }

Json token_report(const ApiToken& token) {
  return {{"id", token.id},
          {"name", token.name},
          {"scope", token.scope},
          {"created_at", format_time(token.created_at)}};
}

Answer list_users(const Site& site, const ApiCall& call) {
  return ListPage(call, site.mode).reply_from(Accounts(*call.database).users(), user_report);
}

Answer add_user(const Site& site, const ApiCall& call) {
  const Body body(call);
  const auto role = body.choice<Scope>("role");
  if (role == Scope::alerts) Body::refuse("role", "must be viewer, operator or admin");
  return Commit{[&site, user = new_user(body, role), by = call.who->name] {
    if (!Accounts(site.writer).add(user)) throw ApiError(409, "Another user has this name.");
    site.casework.record(
        "", {.type = "user.added", .data = {{"user", user.name}, {"role", user.role}, {"by", by}}});
    return json_reply(user_report(user), 201);
  }};
}

Answer remove_user(const Site& site, const ApiCall& call) {
  return Commit{[&site, name = call.parameters[0], by = call.who->name] {
    Accounts accounts(site.writer);
    const auto user = accounts.user(name);
    if (!user) throw ApiError(404, "No user has this name.");
    if (user->role == Scope::admin && std::ranges::count(accounts.users(), Scope::admin, &User::role) == 1) {
      throw ApiError(409, "The last admin cannot be removed.");
    }
    accounts.remove_user(name);
    site.casework.record("", {.type = "user.removed", .data = {{"user", name}, {"by", by}}});
    return no_content();
  }};
}

Answer list_tokens(const Site& site, const ApiCall& call) {
  return ListPage(call, site.mode).reply_from(Accounts(*call.database).tokens(), token_report);
}

Answer add_token(const Site& site, const ApiCall& call) {
  const Body body(call);
  // As long as a PagerDuty routing key, which some senders insist on.
  const std::string secret = SystemRandom().id();
  const ApiToken token{SystemRandom().id().substr(0, 12),
                       site.people.mask().apply(one_line(body.text("name"), 64)), body.choice<Scope>("scope"),
                       sha256_hex(secret), site.clock.now()};
  return Commit{[&site, token, secret, by = call.who->name] {
    Accounts(site.writer).add(token);
    site.casework.record(
        "", {.type = "token.added", .data = {{"token", token.id}, {"scope", token.scope}, {"by", by}}});
    site.gate.remember(Accounts(site.writer).tokens());
    Json report = token_report(token);
    report["secret"] = secret;
    return json_reply(report, 201);
  }};
}

Answer remove_token(const Site& site, const ApiCall& call) {
  return Commit{[&site, id = call.parameters[0], by = call.who->name] {
    if (!Accounts(site.writer).remove_token(id)) throw ApiError(404, "No token has this id.");
    site.casework.record("", {.type = "token.removed", .data = {{"token", id}, {"by", by}}});
    site.gate.remember(Accounts(site.writer).tokens());
    return no_content();
  }};
}

}  // namespace

User new_user(const Body& body, Scope role) {
  const std::string name = lowercase(trimmed(body.text("name", 64)));
  const auto fits = [](unsigned char byte) {
    return std::isalnum(byte) ||
           std::string_view(".-_@").find(static_cast<char>(byte)) != std::string_view::npos;
  };
  if (!std::ranges::all_of(name, fits))
    Body::refuse("name", R"(may hold only unaccented letters, digits, ".", "-", "_" and "@")");
  const std::string password = body.text("password", 1'000);
  if (password.size() < shortest_password) Body::refuse("password", "must have at least 10 characters");
  return {name, role, hash_password(password)};
}

void add_admin_routes(Routes& routes, const Site& site) {
  routes.insert(routes.end(), {
                                  {"GET", "/api/v1/users", Scope::admin, with(site, list_users)},
                                  {"POST", "/api/v1/users", Scope::admin, with(site, add_user)},
                                  {"DELETE", "/api/v1/users/{name}", Scope::admin, with(site, remove_user)},
                                  {"GET", "/api/v1/tokens", Scope::admin, with(site, list_tokens)},
                                  {"POST", "/api/v1/tokens", Scope::admin, with(site, add_token)},
                                  {"DELETE", "/api/v1/tokens/{id}", Scope::admin, with(site, remove_token)},
                              });
}

}  // namespace readback
