#include "oncall/report.hpp"
#include "support/paging.hpp"

namespace readback {

class SecondLookTest : public Paging {
 protected:
  // "events:corroborated/unanswered" for each source: the same call, and the same acknowledgement.
  static std::vector<std::string> blocks_of(const Json& incident) {
    std::vector<std::string> blocks;
    for (const Json& source : incident["attempts"][0]["second_look"]["sources"]) {
      blocks.push_back(fmt::format("{}:{}/{}", text_member(source, "source"),
                                   text_member(source["same_call"], "result"),
                                   text_member(source["same_acknowledgement"], "result")));
    }
    return blocks;
  }

  void alter_events(const std::function<void(Json&)>& change) {
    meddler = [change](const HttpRequest& request, const CarrierStage::PassOn& pass_on) {
      auto response = pass_on();
      if (request.url.find("/events") == std::string::npos) return response;
      Json page = Json::parse(response->body);
      for (Json& event : page["data"]) change(event);
      response->body = to_line(page);
      return response;
    };
  }
};

TEST_F(SecondLookTest, BothRecordsCorroborate) {
  with_mcp = true;

  const Json incident = page();

  EXPECT_EQ(incident["second_look"], "corroborated");
  EXPECT_THAT(blocks_of(incident),
              ElementsAre("events:corroborated/corroborated", "mcp:corroborated/corroborated"));
}

TEST_F(SecondLookTest, MissingRecordsAreUnansweredAndChangeNothing) {
  with_mcp = true;
  phone("alice").takes_it().with(Quirk::no_events).with(Quirk::unknown_to_mcp);

  const Json incident = page();

  EXPECT_EQ(incident["second_look"], "unanswered");
  EXPECT_THAT(blocks_of(incident), ElementsAre("events:unanswered/unanswered", "mcp:unanswered/unanswered"));
  EXPECT_EQ(incident["owner"], "alice");
}

TEST_F(SecondLookTest, AContradictionReopensTheIncident) {
  with_mcp = true;
  phone("alice").takes_it().with(Quirk::mcp_differs);

  const Json incident = page();

  EXPECT_THAT(blocks_of(incident),
              ElementsAre("events:corroborated/corroborated", "mcp:corroborated/contradicted"));
  EXPECT_EQ(incident["owner"], "ben");
  EXPECT_THAT(inbox_kinds(), ElementsAre("contradicted"));
  EXPECT_EQ(phone("alice").times_rung(), 1);
}

TEST_F(SecondLookTest, WithNobodyElseThePageEndsAsContradicted) {
  phone("alice").takes_it().with(Quirk::events_differ);
  phone("ben").does(Pickup::no_answer);

  const Json incident = page();

  EXPECT_EQ(incident["owner"], nullptr);
  EXPECT_EQ(exit_code_of(incident), ExitCode::contradicted);
}

TEST_F(SecondLookTest, OtherMinutesContradict) {
  alter_events([](Json& event) {
    if (event["details"]["text"] == "Ten minutes.") event["details"]["text"] = "Ninety minutes.";
  });
  EXPECT_THAT(blocks_of(page()), ElementsAre("events:corroborated/contradicted"));
}

TEST_F(SecondLookTest, ANoIsNotLostInsideAnotherWord) {
  phone("alice").answers({"Speaking.", "Yes, I'm taking it now.", "Ten minutes."});
  alter_events([](Json& event) {
    if (event["details"]["text"] == "Yes, I'm taking it now.") event["details"]["text"] = "No.";
  });
  EXPECT_THAT(blocks_of(page()), ElementsAre("events:corroborated/contradicted"));
}

TEST_F(SecondLookTest, AnotherCallsEventsContradict) {
  alter_events([](Json& event) { event["call_id"] = "call_other"; });
  EXPECT_THAT(blocks_of(page()), ElementsAre("events:contradicted/unanswered"));
}

TEST_F(SecondLookTest, AFeedWithOnlyFirstGuessesContradictsNothing) {
  phone("alice").answers({"Speaking.", "No problem, I'll take it.", "Ten minutes."});
  alter_events([](Json& event) {
    const std::string text = text_member(event["details"], "text");
    if (event["type"] == "call.asr") event["details"]["text"] = text.substr(0, text.find(' '));
  });

  const Json incident = page();

  EXPECT_NE(incident["second_look"], "contradicted");
  EXPECT_EQ(incident["owner"], "alice");
}

}  // namespace readback
