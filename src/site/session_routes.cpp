#include <fmt/core.h>

#include <memory>

#include "api/passwords.hpp"
#include "api/throttle.hpp"
#include "base/text.hpp"
#include "site/site.hpp"

namespace readback {
namespace {

// A proxy on this machine is believed about whom it speaks for; nobody else is.
std::string client_of(const HttpRequest& request) {
  const std::string chain = header(request.headers, "x-forwarded-for");
  const bool proxied = !chain.empty() && (request.peer.starts_with("127.") || request.peer == "::1");
  return proxied ? std::string(trimmed(chain.substr(chain.rfind(',') + 1))) : request.peer;
}

class Sessions {
 public:
  Sessions(const Site& site, SignInOptions options) : site_(site), options_(std::move(options)) {}

  HttpResponse describe(Database& database, const std::optional<Principal>& who) const {
    const bool is_user = who && who->scope != Scope::alerts;
    return json_reply(
        {{"mode", site_.mode},
         {"version", options_.version},
         {"read_only", site_.gate.is_public_showing()},
         {"setup_needed", !site_.gate.is_public_showing() && Accounts(database).users().empty()},
         {"user", is_user ? Json{{"name", who->name}, {"role", who->scope}} : Json()},
         {"csrf_token", who && !who->session.empty() ? Json(Gate::csrf_token(*who)) : Json()}});
  }

  Commit sign_in(const ApiCall& call) {
    const Body body(call);
    const std::string name = lowercase(trimmed(body.text("name")));
    const std::string client = client_of(call.http);
    // Strictly by name and address together, so that a few wrong guesses lock nobody else out.
    const std::string pair = name + " " + client;
    const Instant now = SystemClock().now();
    strict_.count(pair, now);
    loose_.count("from " + client, now);
    loose_.count("as " + name, now);
    const auto user = Accounts(*call.database).user(name);
    if (!password_matches(body.text("password", 1'000), user ? user->password_hash : ""))
      throw ApiError(401, "The name or password is wrong.");
    strict_.forgive(pair);
    loose_.forgive("from " + client);
    loose_.forgive("as " + name);
    return {[this, user] { return open(*user); }};
  }

  Commit set_up(const ApiCall& call) {
    const Body body(call);
    const auto refusal = [] { return ApiError(403, "This link is wrong, or has been used."); };
    if (options_.setup_token.empty() || !same_secret(body.text("token"), options_.setup_token))
      throw refusal();
    return {[this, refusal, user = new_user(body, Scope::admin)] {
      if (!Accounts(site_.writer).users().empty()) throw refusal();
      Accounts(site_.writer).add(user);
      site_.casework.record(
          "", {.type = "user.added",
               .data = {{"user", user.name}, {"role", user.role}, {"by", "the one-time link"}}});
      return open(user);
    }};
  }

  Commit sign_out(const ApiCall& call) const {
    return {[this, secret = call.who->session] {
      Accounts(site_.writer).close_session(secret);
      return with_cookie(no_content(), "", 0s);
    }};
  }

 private:
  HttpResponse open(const User& user) const {
    const Principal who{user.name, user.role, SystemRandom().id()};
    Accounts(site_.writer).open_session(who.session, who.name, SystemClock().now());
    return with_cookie(describe(site_.writer, who), who.session, Accounts::session_length);
  }

  HttpResponse with_cookie(HttpResponse response, const std::string& secret, Duration life) const {
    response.headers["set-cookie"] =
        fmt::format("{}={}; Path=/; Max-Age={}; HttpOnly; SameSite=Strict{}", Gate::cookie_name, secret,
                    whole_seconds(life), options_.secure_cookies ? "; Secure" : "");
    return response;
  }

  const Site& site_;
  SignInOptions options_;
  Throttle strict_{5};
  Throttle loose_{50};
};

}  // namespace

void add_session_routes(Routes& routes, const Site& site, const SignInOptions& options) {
  const auto sessions = std::make_shared<Sessions>(site, options);
  routes.insert(
      routes.end(),
      {
          {"GET", "/api/v1/session", std::nullopt,
           [sessions](const ApiCall& call) { return sessions->describe(*call.database, call.who); }},
          {"POST", "/api/v1/session", std::nullopt,
           [sessions](const ApiCall& call) { return sessions->sign_in(call); }},
          {"DELETE", "/api/v1/session", Scope::viewer,
           [sessions](const ApiCall& call) { return sessions->sign_out(call); }},
          {"POST", "/api/v1/setup", std::nullopt,
           [sessions](const ApiCall& call) { return sessions->set_up(call); }},
      });
}

}  // namespace readback
