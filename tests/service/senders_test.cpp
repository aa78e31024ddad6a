#include <spawn.h>
#include <sys/wait.h>

#include <csignal>

#include "base/crypto.hpp"
#include "support/served.hpp"

namespace readback {

class Senders : public Served {
 protected:
  Reply enqueue(const char* action, const Json& more = Json::object()) {
    Json event{{"routing_key", admin_token},
               {"event_action", action},
               {"dedup_key", "disk"},
               {"payload", {{"summary", "Disk is full"}, {"source", "db-1"}, {"severity", "purple"}}}};
    event.merge_patch(more);
    return send("POST", "/v2/enqueue", to_line(event), {});
  }
};

TEST_F(Senders, TheEventsApiJoinsResolvesAndOpensAgain) {
  serve();
  EXPECT_EQ(enqueue("resolve").status, 202);
  EXPECT_EQ(enqueue("acknowledge").status, 202);
  EXPECT_EQ(incidents()["total"], 0);

  EXPECT_EQ(enqueue("trigger").body,
            Json({{"status", "success"}, {"message", "Event processed"}, {"dedup_key", "disk"}}));
  enqueue("trigger");
  enqueue("acknowledge");
  const Json first = await("owned");
  EXPECT_EQ(first["service"], "db-1");
  EXPECT_EQ(first["eta_due_at"], nullptr);

  enqueue("resolve");
  enqueue("trigger");
  EXPECT_NE(await("owned")["id"], first["id"]);
  EXPECT_EQ(incidents()["total"], 2);
}

TEST_F(Senders, EventKeysAreScopedToTheirRoutingKey) {
  variables["READBACK_ROUTING_KEYS"] = "old-key-1, old-key-2";
  serve();

  enqueue("trigger", {{"routing_key", "old-key-1"}});
  enqueue("trigger", {{"routing_key", "old-key-2"}});

  EXPECT_EQ(incidents()["total"], 2);
  EXPECT_EQ(text_member(enqueue("trigger", {{"dedup_key", nullptr}}).body, "dedup_key").size(), 32U);
}

TEST_F(Senders, BadPayloadsAreRefusedAndStoreNothing) {
  serve();
  EXPECT_EQ(enqueue("explode").status, 400);
  EXPECT_EQ(enqueue("resolve", {{"dedup_key", nullptr}}).status, 400);
  EXPECT_EQ(enqueue("trigger", {{"payload", nullptr}}).body["errors"][0],
            "'payload.summary' is missing or blank");
  EXPECT_EQ(enqueue("trigger", {{"routing_key", "unknown"}}).status, 401);
  EXPECT_EQ(enqueue("trigger", {{"padding", std::string(600'000, 'x')}}).status, 413);
  EXPECT_THAT(send("POST", "/hooks/alerts/grafana", "{\n oops", bearing(admin_token)).raw.body,
              HasSubstr("the body:2:2"));
  EXPECT_EQ(post("/hooks/alerts/generic", std::string(5 * limits::mebibyte, 'x')).status, 413);
  EXPECT_EQ(post("/hooks/alerts/..%2Falert.json").status, 404);
  EXPECT_EQ(incidents()["total"], 0);
}

TEST_F(Senders, AMappingOfYourOwnGetsAHookThatTakesBasicAuthentication) {
  configuration += fmt::format("[oncall.mappings]\nchecks = '{}'",
                               scratch.write("checks.jq", "{key: .check, title: .says}"));
  serve();

  const char* as_anyone = "Basic YW55b25lOmFkbWluLXRva2Vu";
  EXPECT_EQ(
      send("POST", "/hooks/alerts/checks", R"({"check": 7, "says": "Slow"})", {{"authorization", as_anyone}})
          .status,
      202);
  EXPECT_EQ(incidents()["items"][0]["title"], "Slow");
  EXPECT_EQ(send("GET", "/api/v1/incidents", "", {{"authorization", as_anyone}}).status, 401);
}

TEST_F(Senders, ASignedWebhookNeedsNoTokenAndCannotBeReplayed) {
  variables["PAGERDUTY_WEBHOOK_SECRET"] = "shared";
  serve();
  const auto deliver = [&](const char* type, const char* secret) {
    const std::string body =
        to_line({{"event", {{"event_type", type}, {"data", {{"id", "Q1"}, {"title", "Queue stuck"}}}}}});
    return send("POST", "/hooks/alerts/pagerduty", body,
                {{"x-pagerduty-signature", "v1=00, v1=" + hmac_sha256_hex(secret, body)}})
        .status;
  };

  EXPECT_EQ(deliver("incident.triggered", "forged"), 401);
  for (const char* type :
       {"incident.triggered", "incident.annotated", "incident.resolved", "incident.triggered"}) {
    EXPECT_EQ(deliver(type, "shared"), 202);
  }
  EXPECT_EQ(incidents()["total"], 1);
  EXPECT_EQ(incidents()["items"][0]["status"], "resolved");
}

// Debian's own Alertmanager, on loopback, with one of its two receivers pointed at us.
class RealAlertmanager : public Served {
 protected:
  void TearDown() override {
    if (pid_ != 0) {
      kill(pid_, SIGKILL);
      waitpid(pid_, nullptr, 0);
    }
    Served::TearDown();
  }

  void start_with(const std::string& receiver) {
    address_ = HttpServer("127.0.0.1", 0, nullptr).url();
    const std::string file = scratch.write("alertmanager.yml",
                                           "route: {receiver: readback, group_by: [alertname], group_wait: "
                                           "0s, group_interval: 1s, repeat_interval: 1s}\n"
                                           "receivers: [{name: readback, " +
                                               receiver + "}]\n");
    std::vector<std::string> words{"prometheus-alertmanager",
                                   "--config.file=" + file,
                                   "--storage.path=" + scratch.at("alertmanager"),
                                   "--web.listen-address=" + address_.substr(7),
                                   "--cluster.listen-address=",
                                   "--log.level=error"};
    ASSERT_EQ(posix_spawnp(&pid_, words[0].c_str(), nullptr, nullptr, pointers_to(words).data(), nullptr), 0);
    ASSERT_TRUE(eventually([&] { return exchange({.url = address_ + "/-/ready"}).succeeded(); }));
  }

  void tell(Instant starts, Instant ends) {
    const Json alerts{{{"labels", {{"alertname", "DiskFull"}, {"severity", "critical"}}},
                       {"startsAt", format_time(starts)},
                       {"endsAt", format_time(ends)}}};
    ASSERT_TRUE(
        exchange(
            {"POST", address_ + "/api/v2/alerts", {{"content-type", "application/json"}}, to_line(alerts)})
            .succeeded());
  }

  void fire_resolve_and_fire_again() {
    const SystemClock clock;
    const Instant first = clock.now();
    tell(first, first + 1h);
    const Json opened = await("owned");
    EXPECT_THAT(text_member(opened, "title"), HasSubstr("DiskFull"));

    tell(first, clock.now());
    EXPECT_EQ(await("resolved")["id"], opened["id"]);

    tell(clock.now(), first + 1h);
    EXPECT_NE(await("owned")["id"], opened["id"]);
    EXPECT_EQ(get("/api/v1/status").body["calls_last_day"], 2);
  }

 private:
  pid_t pid_ = 0;
  std::string address_;
};

TEST_F(RealAlertmanager, ByItsWebhookReceiver) {
  serve();
  ASSERT_NO_FATAL_FAILURE(
      start_with(fmt::format("webhook_configs: [{{url: '{}/hooks/alerts/alertmanager', http_config: "
                             "{{authorization: {{credentials: {}}}}}}}]",
                             url, admin_token)));
  fire_resolve_and_fire_again();
}

TEST_F(RealAlertmanager, ByItsPagerDutyReceiver) {
  serve();
  const std::string key =
      post("/api/v1/tokens", {{"name", "alertmanager"}, {"scope", "alerts"}}).body["secret"];
  ASSERT_NO_FATAL_FAILURE(
      start_with(fmt::format("pagerduty_configs: [{{url: '{}/v2/enqueue', routing_key: '{}'}}]", url, key)));
  fire_resolve_and_fire_again();
}

}  // namespace readback
