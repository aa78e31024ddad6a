#include <csignal>

#include "language/phrase_file.hpp"
#include "review/reviewing.hpp"
#include "support/served.hpp"

namespace readback::review {
namespace {

Json order_call(const std::string& id, int count, const std::string& words = "Three.") {
  return call_of(opening + ("bot: How many?\nuser: " + words), {{"count", count}},
                 {{"id", id}, {"task_completed", true}, {"completion_confidence", {{"score", 0.95}}}});
}

class ReviewCommand : public Served {
 protected:
  std::string file_of(const Json& call) {
    return scratch.write(text_member(call, "id") + ".json", call.dump());
  }

  std::string all_that_is_stored() const {
    std::string bytes;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(data))
      bytes += entry.is_regular_file() ? read_file(entry.path(), 64 * limits::mebibyte) : "";
    return bytes;
  }
};

TEST_F(ReviewCommand, TheExamplesGetTheirVerdicts) {
  const std::string examples = READBACK_SOURCE_DIR "/examples/review/";
  const Ran ran = run({"review", examples + "calls", "--config", examples + "readback.toml", "--json"});
  std::vector<std::string> verdicts;
  for (const std::string_view line : parts_of(ran.out, '\n'))
    verdicts.push_back(Json::parse(line)["verdict"]);
  EXPECT_THAT(verdicts,
              ElementsAre("approve", "reject", "needs_human", "needs_human", "approve", "reject", "reject"));
  EXPECT_EQ(ran.exit_code, 1);
  EXPECT_FALSE(std::filesystem::exists(scratch.at(".local")));
}

TEST_F(ReviewCommand, TheExitCodeAndTheJUnitFileSuitAJob) {
  const std::string good = file_of(order_call("good", 3));
  const std::string open = file_of(order_call("open", 3, "Maybe three."));
  EXPECT_EQ(run({"review", good}).exit_code, 0);
  EXPECT_EQ(run({"review", good, open}).exit_code, 1);
  EXPECT_EQ(run({"review", good, open, "--fail-on", "reject"}).exit_code, 0);

  const Ran ran = run({"review", scratch.write("broken.json", "{\"id\": "), "missing.json", good,
                       file_of(order_call("<bad>", 4)), "--junit", "report.xml"});
  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.err, AllOf(HasSubstr("broken.json:1"), HasSubstr("missing.json")));
  EXPECT_THAT(ran.out,
              HasSubstr("2 calls: 1 approved, 0 for a person to read, 1 rejected. 2 could not be read."));
  EXPECT_THAT(read_file(scratch.at("report.xml"), limits::mebibyte),
              AllOf(HasSubstr(R"(tests="4")"), HasSubstr(R"(failures="1")"), HasSubstr(R"(errors="2")"),
                    HasSubstr("&lt;bad")));
}

TEST_F(ReviewCommand, NoNumberReachesTheDiskAndAHostileCallDoesNothing) {
  const std::string words =
      "Ring (555) 010-0123 or 555.010.0123, or write to maya@example.com. At 2026-09-04T15:03:06Z it was "
      "12.5 x',alert(1),'";
  const Json call =
      call_of(opening + ("user: " + words), {{"note", words}, {"phone", 5550100123}, {"555.010.0123", 1}},
              {{"id", "../../x"}, {"task", words}});
  const Ran ran = run({"review", "-", "--save", "--data", data, "--junit", data + ".xml"}, call.dump());
  EXPECT_THAT(all_that_is_stored() + ran.out + ran.err + read_file(data + ".xml", limits::mebibyte),
              AllOf(Not(HasSubstr("010-0123")), Not(HasSubstr("010.0123")), Not(HasSubstr("5550100123")),
                    Not(HasSubstr("maya@"))));
  serve();
  const Json stored = get("/api/v1/reviews/1").body;
  EXPECT_EQ(stored["id"], "../../x");
  EXPECT_EQ(
      stored["turns"][2]["text"],
      "Ring [number] or [number], or write to [email]. At 2026-09-04T15:03:06Z it was 12.5 x',alert(1),'");
}

TEST_F(ReviewCommand, ACallIsFetchedByItsIdAndNothingIsPlaced) {
  Listener calle([](const HttpRequest& request, std::size_t /*earlier*/) {
    return request.url.ends_with("/call_7") ? HttpResponse{.body = order_call("call_7", 3).dump()}
                                            : HttpResponse{404};
  });
  variables.insert({{"CALLE_API_KEY", "key"}, {"CALLE_BASE_URL", calle.url()}});
  const Ran ran = run({"review", "--fetch", "../../x", "--fetch", "call_8", "--fetch", "call_7", "--json"});
  EXPECT_EQ(ran.json()["verdict"], "approve");
  EXPECT_THAT(ran.err, AllOf(HasSubstr("is not the id"), HasSubstr("call_8: CALL-E has no call")));
  EXPECT_THAT(calle.requests(),
              AllOf(testing::SizeIs(2), testing::Each(testing::Field(&HttpRequest::method, "GET"))));
}

TEST_F(ReviewCommand, AModelsCitationIsVerifiedAndChangesNoVerdict) {
  Listener gemini([](const HttpRequest& /*request*/, std::size_t earlier) {
    const Json cited =
        Json::array({{{"field", 0}, {"turn", 3}, {"quote", earlier == 0 ? "A few" : "Three"}}});
    const Json content{{"parts", Json::array({{{"text", cited.dump()}}})}};
    return HttpResponse{
        .body = to_line({{"candidates", Json::array({{{"content", content}, {"finishReason", "STOP"}}})}})};
  });
  variables.insert({{"GEMINI_API_KEY", "key"}, {"GEMINI_BASE_URL", gemini.url()}});
  const std::string file = file_of(order_call("vague", 3, "A few. Write to maya@example.com."));
  const Json found = run({"review", file, "--cite", "--json"}).json();
  EXPECT_EQ(found["evidence"][0]["citation"]["quote"], "A few");
  EXPECT_EQ(found["verdict"], "needs_human");
  EXPECT_FALSE(run({"review", file, "--cite", "--json"}).json()["evidence"][0].contains("citation"));
  EXPECT_THAT(gemini.requests().at(0).body, Not(HasSubstr("maya@")));
}

TEST_F(ReviewCommand, OurOwnCallsAreReviewedAndTheirWordsStayInTheLedger) {
  page();
  const Json own = run(with_team({"review", "--own", "--json"})).json();
  EXPECT_EQ(own["source"], "readback");
  EXPECT_EQ(own["verdict"], "approve") << own;
  serve();
  ASSERT_TRUE(eventually([&] { return get("/api/v1/reviews").body["total"] == 1; }));
  EXPECT_THAT(get("/api/v1/reviews/1").body["turns"], Not(IsEmpty()));
  run(with_team({"erase", "alice"}));
  const Json erased = get("/api/v1/reviews/1").body;
  EXPECT_EQ(erased["erased"], true);
  EXPECT_THAT(erased["turns"], IsEmpty());
}

TEST_F(ReviewCommand, TheWebhookAlwaysNeedsATokenAndKeepsACallOnce) {
  serve();
  const std::string event = to_line({{"type", "call.completed"}, {"data", order_call("call_1", 3)}});
  const std::string token = post("/api/v1/tokens", {{"name", "calle"}, {"scope", "alerts"}}).body["secret"];
  EXPECT_EQ(send("POST", "/hooks/calls", event, {}).status, 401);
  EXPECT_EQ(send("POST", "/hooks/calls?token=wrong", event, {}).status, 401);
  EXPECT_EQ(send("POST", "/hooks/calls?token=" + token, event, {}).status, 200);
  EXPECT_EQ(send("POST", "/hooks/calls", event, bearing(token)).status, 200);
  EXPECT_EQ(send("POST", "/hooks/calls", "{", bearing(token)).status, 400);
  EXPECT_EQ(get("/api/v1/reviews").body["total"], 1);
  EXPECT_THAT(stop(SIGTERM).err, Not(HasSubstr(token)));
}

TEST_F(ReviewCommand, TheDeskFiltersPagesAndCounts) {
  serve();
  Json calls = Json::array();
  for (int index = 0; index < 9; ++index)
    calls.push_back(order_call(fmt::format("c{}", index), index % 3 == 1 ? 4 : 3,
                               index % 3 == 2 ? "Maybe three." : "Three."));
  EXPECT_EQ(post("/api/v1/reviews", calls).body["reviewed"], 9);
  const auto ids = [&](const std::string& query) {
    std::vector<std::string> found;
    for (Json page = get("/api/v1/reviews?limit=2&" + query).body;;
         page = get("/api/v1/reviews?limit=2&" + query + "&cursor=" + text_member(page, "next")).body) {
      for (const Json& item : page["items"]) found.push_back(item["id"]);
      if (page["next"].is_null()) return found;
    }
  };
  EXPECT_THAT(ids(""), ElementsAre("c8", "c7", "c6", "c5", "c4", "c3", "c2", "c1", "c0"));
  EXPECT_THAT(ids("flag=contradicted"), ElementsAre("c7", "c4", "c1"));
  EXPECT_THAT(ids("call=c3"), ElementsAre("c3"));

  send("PUT", "/api/v1/reviews/3/disposition", R"({"decision": "reject", "note": "Rang 415 555 0123"})",
       bearing(admin_token));
  EXPECT_EQ(post("/api/v1/reviews", calls).body["known"], 9);
  EXPECT_THAT(ids("verdict=needs_human&disposition=none"), ElementsAre("c8", "c5"));
  EXPECT_EQ(get("/api/v1/reviews/3").body["disposition"]["note"], "Rang [number]");
  const Json trends = get("/api/v1/reviews/trends").body;
  EXPECT_EQ(trends["open"], 2);
  EXPECT_EQ(trends["calibration"],
            Json::parse(R"([{"claimed": true, "confidence": 0.9, "held": 3, "failed": 4, "undecided": 2}])"));
  EXPECT_THAT(run(with_team({"ledger", "export"})).out, HasSubstr("review.disposition"));

  HttpHeaders french = bearing(admin_token);
  french["accept-language"] = "fr";
  EXPECT_EQ(send("GET", "/api/v1/reviews/2", "", french).body["reasons"][0],
            "\"count\" est contredit. Autre chose a été dit à la réplique 3.");
}

}  // namespace
}  // namespace readback::review
