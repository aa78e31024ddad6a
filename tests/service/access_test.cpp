#include <re2/re2.h>

#include <csignal>

#include "base/crypto.hpp"
#include "base/text.hpp"
#include "support/audit.hpp"
#include "support/served.hpp"

namespace readback {

class Access : public Served {
 protected:
  static constexpr const char* password = "correct horse";

  Reply sign_in(const std::string& name, const std::string& tried = password) {
    return send("POST", "/api/v1/session", to_line({{"name", name}, {"password", tried}}), {});
  }

  static HttpHeaders cookie_of(const Reply& reply) {
    const std::string cookie = header(reply.raw.headers, "set-cookie");
    return {{"cookie", "other=1; " + cookie.substr(0, cookie.find(';'))}};
  }

  void add_user(const char* name, const char* role) {
    ASSERT_EQ(post("/api/v1/users", {{"name", name}, {"password", password}, {"role", role}}).status, 201);
  }
};

TEST_F(Access, EveryRouteWantsWhatTheOpenApiFileSays) {
  serve();
  std::map<std::string, std::string> tokens{{"nobody", "wrong"}};
  for (const char* scope : {"alerts", "viewer", "operator", "admin"}) {
    tokens[scope] = post("/api/v1/tokens", {{"name", scope}, {"scope", scope}}).body["secret"];
  }
  const std::map<std::string, std::set<std::string>> allowed{{"alerts", {"alerts", "operator", "admin"}},
                                                             {"viewer", {"viewer", "operator", "admin"}},
                                                             {"operator", {"operator", "admin"}},
                                                             {"admin", {"admin"}}};
  const Json document = get("/api/v1/openapi.json").body;
  for (const auto& entry : document["paths"].items()) {
    std::string path = entry.key();
    RE2::GlobalReplace(&path, "{\\w+}", "1");
    for (const auto& operation : entry.value().items()) {
      std::string method = operation.key();
      std::ranges::transform(method, method.begin(), toupper);
      const auto scopes = allowed.find(operation.value()["x-access"]);
      for (const auto& [scope, token] : tokens) {
        const Reply reply = send(method, path, "{}", bearing(token));
        EXPECT_THAT(to_line(member(reply.body, "error")), Not(HasSubstr("address"))) << method << " " << path;
        if (scopes == allowed.end()) continue;
        EXPECT_EQ(reply.status == 401 || reply.status == 403, !scopes->second.contains(scope))
            << method << " " << path << " as " << scope;
      }
    }
  }
}

TEST_F(Access, NoRouteOpensWithoutCredentialsOrToAnotherTenant) {
  variables["SOUTH_KEY"] = "the-key-of-the-south";
  configuration +=
      "[line]\ntenants = [{ id = 'north', name = 'N' }, { id = 'south', name = 'S', key_variable = "
      "'SOUTH_KEY' }]";
  serve();
  const Json paths = get("/api/v1/openapi.json").body["paths"];
  for (const auto& entry : paths.items()) {
    std::string path = replaced(entry.key(), "{tenant}", "north");
    RE2::GlobalReplace(&path, "{\\w+}", "1");
    for (const auto& operation : entry.value().items()) {
      const std::string access = operation.value()["x-access"];
      for (const HttpHeaders& stranger : {HttpHeaders(), bearing(variables["SOUTH_KEY"])}) {
        const int status =
            access == "anyone" ? 401 : send(uppercase(operation.key()), path, "{}", stranger).status;
        EXPECT_TRUE(access == "own" ? status / 100 == 4 : status == 401)
            << operation.key() << " " << path << " gave " << status;
      }
    }
  }
}

TEST_F(Access, TheOpenApiFileLeavesNoRouteOut) {
  const Json paths = Json::parse(source_file("docs/openapi.json"))["paths"];
  std::size_t routes = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(READBACK_SOURCE_DIR "/src")) {
    const std::string text =
        file.path().extension() == ".cpp" ? read_file(file.path(), limits::mebibyte) : "";
    re2::StringPiece rest(text);
    for (std::string method, path;
         RE2::FindAndConsume(&rest, R"re(\{"(GET|POST|PUT|PATCH|DELETE)",\s+"(/[^"]*)")re", &method, &path);
         ++routes) {
      EXPECT_TRUE(member(paths, path).contains(lowercase(method))) << method << " " << path;
    }
  }
  EXPECT_GT(routes, 30U);
}

TEST_F(Access, NothingIsOpenBecauseASecretIsUnset) {
  variables.clear();
  serve();

  for (const HttpHeaders& headers :
       {HttpHeaders{}, bearing(""), HttpHeaders{{"authorization", "Basic Og=="}},
        HttpHeaders{{"x-pagerduty-signature", "v1=" + hmac_sha256_hex("", "{}")}}}) {
    EXPECT_EQ(send("POST", "/hooks/alerts/pagerduty", "{}", headers).status, 401);
    EXPECT_EQ(send("GET", "/api/v1/incidents", "", headers).status, 401);
  }
  EXPECT_EQ(send("POST", "/v2/enqueue",
                 R"({"routing_key": " ", "event_action": "trigger", "payload": {"summary": "s"}})", {})
                .status,
            401);
}

TEST_F(Access, TheFirstLinkWorksOnce) {
  serve();
  const std::string address = link;
  const auto set_up = [&](const std::string& token) {
    return send("POST", "/api/v1/setup",
                to_line({{"token", token}, {"name", "Root"}, {"password", password}}), {});
  };
  const std::string token = address.substr(address.find('#') + 1);

  EXPECT_EQ(set_up("guess").status, 403);
  const Reply first = set_up(token);
  EXPECT_EQ(first.body["user"], Json({{"name", "root"}, {"role", "admin"}}));
  EXPECT_THAT(header(first.raw.headers, "set-cookie"), HasSubstr("HttpOnly; SameSite=Strict"));
  EXPECT_EQ(set_up(token).status, 403);
  EXPECT_EQ(send("DELETE", "/api/v1/users/root", "", bearing(admin_token)).status, 409);

  stop(SIGTERM);
  serve();
  EXPECT_EQ(link, nullptr);
  EXPECT_EQ(send("GET", "/api/v1/users", "", cookie_of(first)).status, 200);
  EXPECT_THAT(all_values_in(data), AllOf(HasSubstr("scrypt$"), Not(HasSubstr(password))));
}

TEST_F(Access, ACookieChangesNothingWithoutItsCsrfToken) {
  serve();
  add_user("olga", "operator");
  const Reply session = sign_in("olga");
  HttpHeaders headers = cookie_of(session);
  const auto test_alert = [&] {
    return send("POST", "/api/v1/sandbox/alerts", R"({"title": "t"})", headers).status;
  };

  EXPECT_EQ(test_alert(), 403);
  headers["x-csrf-token"] = session.body["csrf_token"];
  EXPECT_EQ(test_alert(), 202);
  EXPECT_EQ(send("DELETE", "/api/v1/session", "", headers).status, 204);
  EXPECT_EQ(test_alert(), 401);
  EXPECT_EQ(send("POST", "/api/v1/session", to_line({{"name", "olga"}, {"password", password}}),
                 {{"content-type", "text/plain"}})
                .status,
            400);
}

TEST_F(Access, RemovingAUserOrATokenEndsTheirAccess) {
  serve();
  add_user("vera", "viewer");
  const HttpHeaders cookie = cookie_of(sign_in("vera"));
  const Json token = post("/api/v1/tokens", {{"name", "wall"}, {"scope", "viewer"}}).body;
  EXPECT_FALSE(get("/api/v1/tokens").body["items"][0].contains("secret"));

  send("DELETE", "/api/v1/users/vera", "", bearing(admin_token));
  send("DELETE", "/api/v1/tokens/" + text_member(token, "id"), "", bearing(admin_token));

  EXPECT_EQ(send("GET", "/api/v1/status", "", cookie).status, 401);
  EXPECT_EQ(send("GET", "/api/v1/status", "", bearing(token["secret"])).status, 401);
}

TEST_F(Access, GuessingAPasswordIsThrottled) {
  serve();
  add_user("olga", "operator");
  add_user("vera", "viewer");
  for (int guess = 0; guess < 5; ++guess) EXPECT_EQ(sign_in("olga", "wrong").status, 401);

  EXPECT_EQ(sign_in("olga").status, 429);
  EXPECT_EQ(sign_in("vera").status, 200);
  EXPECT_EQ(sign_in("nobody").body, sign_in("vera", "wrong").body);
}

}  // namespace readback
