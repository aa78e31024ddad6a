#include <random>

#include "oncall/report.hpp"
#include "support/paging.hpp"

namespace readback {

class Outage : public Paging {
 protected:
  // The first creates get these answers without reaching the carrier; with `lasting`, the last repeats.
  void answer_creates(const std::vector<std::optional<HttpResponse>>& answers, bool lasting = false) {
    meddler = [answers, lasting, next = std::size_t{0}](const HttpRequest& request,
                                                        const CarrierStage::PassOn& pass_on) mutable {
      if (!is_create(request) || (next >= answers.size() && !lasting)) return pass_on();
      return answers[std::min(next++, answers.size() - 1)];
    };
  }

  // Changes each finished call that the carrier shows.
  void alter_calls(const std::function<void(Json&)>& change) {
    meddler = [change](const HttpRequest& /*request*/, const CarrierStage::PassOn& pass_on) {
      auto response = pass_on();
      Json call = Json::parse(response->body);
      if (member(call, "result_status") == "available") change(call);
      response->body = to_line(call);
      return response;
    };
  }
};

TEST_F(Outage, ARefusedKeyStopsAtOnceAndARerunGoesOn) {
  answer_creates({calle_error(401, "unauthorized")}, true);

  const Json stopped = page();
  EXPECT_EQ(exit_code_of(stopped), ExitCode::our_failure);
  EXPECT_THAT(text_member(stopped, "failure"), HasSubstr("refused the key"));
  EXPECT_EQ(creates().size(), 1U);
  EXPECT_EQ(elapsed(), 0s);

  meddler = nullptr;
  wait(3h);
  const Json resumed = page();
  EXPECT_EQ(resumed["id"], stopped["id"]);
  EXPECT_EQ(resumed["owner"], "alice");
}

TEST_F(Outage, APageNeverRingsForAnotherIncident) {
  answer_creates({calle_error(402, "insufficient_balance")});
  page("old");
  meddler = nullptr;

  page("new");

  EXPECT_EQ(phone("alice").times_rung(), 1);
}

TEST_F(Outage, ThrottlingIsWaitedOutForAsLongAsAsked) {
  HttpResponse throttled = calle_error(429, "rate_limit_exceeded");
  throttled.headers["retry-after"] = "45";
  answer_creates({throttled});
  budget.most_calls = 1;

  EXPECT_THAT(story_of(page()), ElementsAre("alice:acknowledged"));
  EXPECT_GT(elapsed(), 70s);
}

TEST_F(Outage, LastingThrottlingIsOurFailure) {
  answer_creates({calle_error(429, "llm_token_budget_exceeded")}, true);

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:never_rang"));
  EXPECT_EQ(exit_code_of(incident), ExitCode::our_failure);
}

TEST_F(Outage, ACarrierThatCannotBeReachedIsOurFailure) {
  base_url = HttpServer("127.0.0.1", 0, nullptr).url();

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:never_rang"));
  EXPECT_THAT(text_member(incident, "failure"), HasSubstr("could not be reached"));
}

TEST_F(Outage, LastingServerErrorsAreUnknown) {
  answer_creates({calle_error(503, "provider_unavailable")}, true);

  const Json incident = page();

  EXPECT_THAT(story_of(incident), ElementsAre("alice:unknown", "ben:unknown"));
  EXPECT_EQ(exit_code_of(incident), ExitCode::unknown);
}

TEST_F(Outage, ALater4xxDoesNotClearADoubt) {
  answer_creates({std::nullopt, calle_error(422, "recipient_blocked")});

  EXPECT_THAT(story_of(page()), ElementsAre("alice:unknown", "ben:acknowledged"));
}

TEST_F(Outage, AConflictNeverSwitchesKey) {
  answer_creates({calle_error(409, "idempotency_conflict")});
  phone("ben").does(Pickup::no_answer);

  EXPECT_THAT(story_of(page()), ElementsAre("alice:unknown", "ben:no_answer"));
  page();
  EXPECT_EQ(phone("alice").times_rung(), 0);
}

TEST_F(Outage, TheGuardsRunAgainBeforeAResend) {
  answer_creates({calle_error(500, "internal_error")});
  meanwhile(100ms, {{"id", "db"}, {"status", "resolved"}});

  EXPECT_EQ(page("db")["verdict"], "resolved");
  EXPECT_EQ(creates().size(), 1U);
}

TEST_F(Outage, AKeyIsNotSentAgainOnceTheCarrierMayHaveForgottenIt) {
  answer_creates({calle_error(503, "provider_unavailable")}, true);
  page();
  meddler = nullptr;
  wait(2h);
  serve_for(1min);

  EXPECT_THAT(creates(), IsEmpty());
}

TEST_F(Outage, ACallThatTheCarrierForgetsIsNotCreatedAgain) {
  meddler = [](const HttpRequest& request, const CarrierStage::PassOn& pass_on) {
    return is_create(request) ? pass_on() : calle_error(404, "not_found");
  };

  EXPECT_THAT(story_of(page()), ElementsAre("alice:unknown", "ben:unknown"));
  EXPECT_EQ(phone("alice").times_rung(), 1);
}

TEST_F(Outage, SomebodyElsesCallConfirmsNothing) {
  alter_calls([](Json& call) { call["metadata"]["readback_intent"] = "another"; });
  EXPECT_EQ(page()["verdict"], "unknown");
}

TEST_F(Outage, AResultThatBreaksItsSchemaConfirmsNothing) {
  alter_calls([](Json& call) { call["result"]["minutes"] = "10"; });

  const Json incident = page();

  EXPECT_EQ(incident["verdict"], "unacknowledged");
  EXPECT_THAT(text_member(incident["attempts"][0], "reason"), HasSubstr("breaks its schema"));
}

TEST_F(Outage, UnknownFieldsAreToleratedAndUnknownValuesAreNoSuccess) {
  alter_calls([](Json& call) { call["brand_new"] = {1, 2}; });
  EXPECT_EQ(page("first")["verdict"], "acknowledged");

  for (const char* field : {"status", "call_outcome", "result_status"}) {
    alter_calls([field](Json& call) { call[field] = "splendid"; });
    EXPECT_NE(page(field)["verdict"], "acknowledged") << field;
  }
}

TEST_F(Outage, AWholeNumberMayBeWrittenWithAPoint) {
  alter_calls([](Json& call) { call["result"]["minutes"] = 10.0; });
  EXPECT_EQ(page()["owner"], "alice");
}

TEST_F(Outage, AHangUpWhoseEventsCannotBeReadIsNotRedialled) {
  phone("alice").does(Pickup::rejects);
  phone("ben").does(Pickup::no_answer);
  meddler = [](const HttpRequest& request, const CarrierStage::PassOn& pass_on) {
    return request.url.find("/events") == std::string::npos ? pass_on() : calle_error(500, "internal_error");
  };
  EXPECT_THAT(story_of(page()), ElementsAre("alice:unknown", "ben:no_answer"));
}

TEST_F(Outage, NoMixOfLostRequestsAndRepliesRingsAPhoneTwice) {
  phone("alice").does(Pickup::no_answer);
  for (int seed = 1; seed <= 25; ++seed) {
    meddler = [dice = std::mt19937(seed)](const HttpRequest& /*request*/,
                                          const CarrierStage::PassOn& pass_on) mutable {
      const auto roll = dice() % 10;
      const auto response = roll < 2 ? std::nullopt : pass_on();
      if (roll == 0) return std::optional(calle_error(429, "rate_limit_exceeded"));
      if (roll == 2) return std::optional(calle_error(503, "provider_unavailable"));
      if (roll == 3) return std::optional(HttpResponse{200, {}, "<html>"});
      return roll == 4 ? std::nullopt : response;
    };

    EXPECT_EQ(page(std::to_string(seed))["owner"], "ben") << "seed " << seed;
    EXPECT_EQ(phone("alice").times_rung(), seed);
    EXPECT_EQ(phone("ben").times_rung(), seed);
  }
}

}  // namespace readback
