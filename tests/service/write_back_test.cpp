#include <csignal>

#include "base/crypto.hpp"
#include "support/served.hpp"

namespace readback {

using WriteBack = Served;

TEST_F(WriteBack, SlackGetsTheQuotesAndNoMention) {
  Listener slack([](const HttpRequest& /*request*/, std::size_t earlier) {
    return earlier == 0 ? HttpResponse{429, {{"retry-after", "1"}}} : HttpResponse{};
  });
  variables["SLACK_WEBHOOK_URL"] = slack.url() + "/services/secret";
  alert = scratch.write("loud.json", R"({"id": 1, "title": "<!channel> & co"})");

  EXPECT_EQ(page().exit_code, 0);

  ASSERT_EQ(slack.requests().size(), 2U);
  EXPECT_THAT(text_member(Json::parse(slack.requests()[1].body), "text"),
              AllOf(StartsWith("&lt;!channel&gt; &amp; co\n[sandbox] Alice Okafor took it, ETA 10 minutes"),
                    HasSubstr("\"Ten minutes\"")));
}

TEST_F(WriteBack, ARefusalGoesToTheInboxWithoutItsSecret) {
  Listener slack(
      [](const HttpRequest& /*request*/, std::size_t /*earlier*/) { return HttpResponse{.status = 404}; });
  variables["SLACK_WEBHOOK_URL"] = slack.url() + "/services/secret";

  page();

  EXPECT_EQ(slack.requests().size(), 1U);
  EXPECT_EQ(run(with_team({"inbox", "list", "--json"})).json()["message"],
            "Sending to Slack failed, and was given up: HTTP 404");
}

TEST_F(WriteBack, APagerDutyNoteWhoseReplyIsLostIsNotWrittenTwice) {
  std::string notes;
  Listener pagerduty([&](const HttpRequest& request, std::size_t /*earlier*/) -> std::optional<HttpResponse> {
    if (request.method == "GET") return HttpResponse{.body = R"({"notes": [)" + notes + "]}"};
    notes += request.body;
    return std::nullopt;
  });
  variables.insert({{"PAGERDUTY_BASE_URL", pagerduty.url()}, {"PAGERDUTY_TOKEN", "pd-token"}});
  configuration += "[pagerduty]\nfrom = 'ops@example.com'";
  alert = scratch.write("other.json", R"({"id": 1, "title": "t", "facts": {"pagerduty_incident": ".."}})");
  page();
  EXPECT_THAT(pagerduty.requests(), IsEmpty());
  alert = scratch.write(
      "pd.json",
      R"({"event": {"event_type": "incident.triggered", "data": {"id": "Q1", "title": "Queue stuck"}}})");

  page({"--map", "pagerduty"});

  const auto requests = pagerduty.requests();
  ASSERT_EQ(requests.size(), 2U);
  EXPECT_EQ(requests[0].url, "/incidents/Q1/notes");
  EXPECT_EQ(header(requests[0].headers, "from"), "ops@example.com");
  EXPECT_EQ(header(requests[0].headers, "authorization"), "Token token=pd-token");
  EXPECT_THAT(requests[0].body, HasSubstr("Ten minutes"));
  EXPECT_EQ(requests[1].method, "GET");
}

TEST_F(WriteBack, TheWebhookIsSignedOutlivesACrashAndCarriesCheckpoints) {
  std::atomic<bool> up = false;
  std::vector<HttpRequest> delivered;
  std::atomic<int> count = 0;
  Listener receiver([&](const HttpRequest& request, std::size_t /*earlier*/) {
    if (!up) return HttpResponse{.status = 503};
    delivered.push_back(request);
    ++count;
    return HttpResponse{};
  });
  variables["READBACK_WEBHOOK_SECRET"] = "shared";
  configuration += fmt::format("[webhook]\nurl = '{}'\ncheckpoint_minutes = 60", receiver.url());
  serve();
  const Json incident = fire("Checkout is down");
  stop(SIGKILL);
  up = true;
  serve();

  ASSERT_TRUE(eventually([&] { return count == 3; }));
  for (const HttpRequest& request : delivered) {
    const std::string signature = header(request.headers, "readback-signature");
    const std::string time = signature.substr(2, signature.find(',') - 2);
    EXPECT_EQ(signature,
              fmt::format("t={},v1={}", time, hmac_sha256_hex("shared", time + "." + request.body)));
  }
  EXPECT_EQ(Json::parse(delivered[1].body)["incident"]["id"], incident["id"]);
  EXPECT_EQ(
      run(with_team({"ledger", "verify", "--head", scratch.write("head.json", delivered[2].body)})).exit_code,
      0);
}

}  // namespace readback
