#include <re2/re2.h>
#include <csignal>

#include "app/configuration.hpp"
#include "carriers/twilio/signature.hpp"
#include "net/url.hpp"
#include "support/carrier_stage.hpp"
#include "support/served.hpp"
#include "support/twilio_team.hpp"

namespace readback {

// The real program in live mode. The test plays Twilio, on loopback, one request at a time.
class LiveTwilio : public Served {
 protected:
  LiveTwilio() {
    variables.insert(
        {{"TWILIO_ACCOUNT_SID", "ACtest"}, {"TWILIO_AUTH_TOKEN", "secret"}, {"TWILIO_BASE_URL", api.url()}});
    configuration = twilio_team("poll_seconds = 60");
  }

  void serve_live() { serve({"--live", "--max-calls", "9", "--yes"}); }

  std::vector<Form> creates() {
    std::vector<Form> forms;
    for (const HttpRequest& request : api.requests()) {
      if (request.method == "POST" && request.url.ends_with("/Calls.json"))
        forms.push_back(read_form(request.body));
    }
    return forms;
  }

  // Sends an alert, and returns the request for the call that follows.
  Form alert_and_create() {
    post("/hooks/alerts/generic", {{"id", "1"}, {"title", "Checkout is down"}});
    EXPECT_TRUE(eventually([&] { return !creates().empty(); }));
    return creates().at(0);
  }

  HttpResponse hook(std::string address, Form fields, const char* token = "secret") {
    address = replaced(address.substr(0, address.find('#')), "&amp;", "&");
    if (form_value(fields, "CallSid").empty()) fields.emplace_back("CallSid", "CA0");
    const std::string target = address.substr(address.find("/hooks"));
    return exchange({"POST",
                     url + target,
                     {{twilio_signature_header, twilio_signature(token, address, fields)}},
                     write_form(fields)})
        .response.value();
  }

  // Answers the <Gather> in `twiml`.
  HttpResponse say(const HttpResponse& twiml, const std::string& words, const char* token = "secret") {
    std::string action;
    EXPECT_TRUE(RE2::PartialMatch(twiml.body, "action=\"([^\"]+)\"", &action)) << twiml.body;
    return hook(action, {{"SpeechResult", words}}, token);
  }

  HttpResponse up_to_read_back(const Form& create) {
    return say(say(hook(form_value(create, "Url"), {}), "Speaking."), "On it, ten minutes.");
  }

  std::string ledger_head() { return run({"ledger", "head", "--data", data}).out; }

  Listener api{[calls = 0](const HttpRequest& request, std::size_t /*earlier*/) mutable {
    std::string sid;
    if (!RE2::PartialMatch(request.url, "/Calls/(CA[0-9]+)", &sid) && request.url.ends_with("/Calls.json"))
      sid = fmt::format("CA{}", calls++);
    return HttpResponse{200, {}, to_line({{"sid", sid}, {"status", "in-progress"}})};
  }};
};

TEST_F(LiveTwilio, NeedsItsKeysAndNoOthers) {
  variables.erase("TWILIO_AUTH_TOKEN");
  const Ran ran = page({"--live", "--max-calls", "1", "--yes"});

  EXPECT_EQ(ran.exit_code, 2);
  EXPECT_THAT(ran.err, HasSubstr("TWILIO_AUTH_TOKEN"));
  EXPECT_THAT(api.requests(), IsEmpty());
}

TEST_F(LiveTwilio, AKillInTheMiddleOfAConversationDoesNotLoseIt) {
  serve_live();
  const Form create = alert_and_create();
  const HttpResponse read_back = up_to_read_back(create);
  stop(SIGKILL);
  serve_live();

  EXPECT_EQ(hook(form_value(create, "FallbackUrl"), {}).body, read_back.body);
  EXPECT_THAT(say(read_back, "Yes.").body, HasSubstr("has been recorded"));
  // What the goodbye said was true by the time it was said.
  stop(SIGKILL);
  serve_live();
  EXPECT_EQ(incidents()["items"][0]["owner"], "alice");
  EXPECT_EQ(creates().size(), 1U);
}

TEST_F(LiveTwilio, ForgedAndReplayedCallbacksChangeNothing) {
  serve_live();
  const Form create = alert_and_create();
  const HttpResponse identity = hook(form_value(create, "Url"), {});
  const HttpResponse question = say(identity, "Yes.");
  const HttpResponse read_back = say(question, "Yes, ten minutes.");
  const std::string before = ledger_head();

  EXPECT_EQ(say(read_back, "Yes.", "a guess").status, 403);
  EXPECT_EQ(hook(form_value(create, "StatusCallback"), {{"CallStatus", "busy"}}, "a guess").status, 403);
  hook(form_value(create, "StatusCallback"), {{"CallStatus", "busy"}, {"CallSid", "CAanother"}});
  EXPECT_THAT(say(identity, "Yes.").body, Not(HasSubstr("<Say")));
  EXPECT_EQ(say(question, "Yes, ten minutes.").body, read_back.body);
  EXPECT_EQ(ledger_head(), before);

  EXPECT_THAT(say(read_back, "No.").body, HasSubstr("my mistake"));
  say(read_back, "Yes.");
  EXPECT_EQ(incidents()["items"][0]["owner"], nullptr);
}

TEST_F(LiveTwilio, ALastAnswerThatTheHangUpOvertookStillCounts) {
  serve_live();
  const Form create = alert_and_create();
  const HttpResponse read_back = up_to_read_back(create);
  hook(form_value(create, "StatusCallback"), {{"CallStatus", "completed"}});
  hook(form_value(create, "StatusCallback"), {{"CallStatus", "ringing"}});
  say(read_back, "Yes.");

  const Json incident = await("owned");
  EXPECT_EQ(incident["attempts"][0]["transcript"].back()["text"], "Yes.");
}

TEST_F(LiveTwilio, AReplayedRingBackOrStopDoesNothing) {
  serve_live();
  const std::string hooks = "https://readback.example.com/hooks/twilio/";
  const Form call{{"CallSid", "CAin"}, {"From", "+14155550100"}, {"To", "+14155550190"}};
  const Form text{{"MessageSid", "SM1"}, {"From", "+14155550100"}, {"Body", "STOP"}};
  EXPECT_THAT(hook(hooks + "voice", call).body, HasSubstr("Nothing is waiting"));
  hook(hooks + "sms", text);
  EXPECT_THAT(get("/api/v1/people").body["items"][0]["opted_out_of"],
              ElementsAre("appointments", "appointments trial", "oncall", "safety notices", "stock enquiries",
                          "texts"));
  post("/api/v1/people/alice/opt-in");
  alert_and_create();
  const std::string before = ledger_head();

  EXPECT_THAT(hook(hooks + "voice", call).body, HasSubstr("<Reject"));
  hook(hooks + "sms", text);
  EXPECT_EQ(ledger_head(), before);
}

TEST_F(LiveTwilio, OnlyAnExpectedCallIsBridgedAndOnlyOnce) {
  const Configuration team = parse_configuration(three_people, "team.toml");
  const SystemClock clock;
  CarrierStage calle(scratch.at("carrier.db"), team.scripted_people, clock, {}, nullptr);
  calle.calle.set_bridge(*PhoneNumber::parse("+14155550191"));
  variables.insert({{"CALLE_API_KEY", FakeCalle::key}, {"CALLE_BASE_URL", calle.url()}});
  configuration =
      twilio_team("[twilio.bridge]\nnumber = '+14155550191'\ncallers = ['+12025550199']", R"("bridge")");
  serve_live();
  const auto rings = [this](const char* sid, const char* from) {
    return hook("https://readback.example.com/hooks/twilio/voice",
                {{"CallSid", sid}, {"From", from}, {"To", "+14155550191"}})
        .body;
  };

  EXPECT_THAT(rings("CA1", "+12025550199"), HasSubstr("<Reject"));
  post("/hooks/alerts/generic", {{"id", "1"}, {"title", "Checkout is down"}});
  ASSERT_TRUE(eventually([&] { return !calle.requests().empty(); }));
  EXPECT_EQ(Json::parse(calle.requests()[0].body)["phone"], "+14155550191");
  EXPECT_THAT(rings("CA1", "+12025550199"), HasSubstr("<Reject"));
  EXPECT_THAT(rings("CA2", "+12025550123"), HasSubstr("<Reject"));
  EXPECT_THAT(rings("CA3", "+12025550199"), HasSubstr("<Number>+14155550100</Number>"));
  EXPECT_THAT(rings("CA4", "+12025550199"), HasSubstr("<Reject"));
}

TEST_F(LiveTwilio, WithCalleDownTwilioRingsAndTheLedgerSaysWhy) {
  const std::string nobody_there = Listener().url();
  variables.insert({{"CALLE_API_KEY", "key"}, {"CALLE_BASE_URL", nobody_there}});
  configuration = twilio_team("", R"("calle", "twilio")");
  serve_live();

  const Form create = alert_and_create();
  hook(form_value(create, "StatusCallback"), {{"CallStatus", "no-answer"}});
  ASSERT_TRUE(eventually([&] { return creates().size() == 2; }));

  // CALL-E was asked once, and not again for the second rung.
  const Json attempts = incidents()["items"][0]["attempts"];
  ASSERT_EQ(attempts.size(), 3U);
  EXPECT_EQ(attempts[0]["result"], "never_rang");
  EXPECT_THAT(text_member(attempts[1]["passed_over"][0], "reason"), HasSubstr("CALL-E could not be reached"));
  EXPECT_THAT(run({"ledger", "export", "--data", data}).out, Not(HasSubstr("call.delayed")));
}

TEST_F(LiveTwilio, APageListensForItselfUnlessAServiceDoes) {
  const std::string address = Listener().url();
  configuration =
      three_people + ladder_of(R"("alice")", R"(carriers = ["twilio"])") + twilio_table("", address);
  for (std::size_t call = 0; call < 2; ++call) {
    url = address;
    if (call == 1) serve_live();
    const std::string file =
        scratch.write("alert.json", to_line({{"id", std::to_string(call)}, {"title", "Checkout is down"}}));
    const Started paging = start(with_team({"page", file, "--live", "--max-calls", "1", "--yes", "--json"}));
    ASSERT_TRUE(eventually([&] { return creates().size() > call; }));
    const Form sid{{"CallSid", fmt::format("CA{}", call)}};
    const std::string voice = form_value(creates()[call], "Url");
    hook(voice, sid);
    int turn = 0;
    for (const char* words : {"Speaking.", "On it, ten minutes.", "Yes."})
      hook(replaced(voice, "#", fmt::format("&turn={}#", ++turn)), {sid[0], {"SpeechResult", words}});
    hook(form_value(creates()[call], "StatusCallback"), {sid[0], {"CallStatus", "completed"}});

    EXPECT_EQ(finish(paging).json()["owner"], "alice");
  }
}

}  // namespace readback
