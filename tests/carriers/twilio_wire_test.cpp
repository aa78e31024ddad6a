#include <pugixml.hpp>

#include "base/crypto.hpp"
#include "carriers/twilio/replies.hpp"
#include "carriers/twilio/signature.hpp"
#include "carriers/twilio/twiml.hpp"
#include "support/expect.hpp"

namespace readback {
namespace {

// Twilio's published examples.
constexpr const char* example_url = "https://mycompany.com/myapp.php?foo=1&bar=2";
constexpr const char* example_body =
    "CallSid=CA1234567890ABCDE&Caller=%2B14158675309&From=%2B14158675309&Digits=1234&To=%2B18005551212";

bool accepts(const std::string& url, const std::string& body, const std::string& signature) {
  return signed_by_twilio({.headers = {{twilio_signature_header, signature}}, .body = body}, url, "12345");
}

TwilioReply twilio_says(int status, int code = 0) {
  return {{.response = HttpResponse{status}},
          {{"code", code}, {"message", "The number +14155550100 is bad."}}};
}

}  // namespace

TEST(TwilioSignature, PassesThePublishedVectors) {
  const std::string json = R"({"property": "value", "boolean": true})";
  const std::string json_url = std::string(example_url) + "&bodySHA256=" + sha256_hex(json);

  EXPECT_TRUE(accepts(example_url, example_body, "RSOYDt4T1cUTdK1PDd93/VVr8B8="));
  EXPECT_TRUE(accepts("http://mycompany.com:1234/myapp.php?foo=1&bar=2", example_body,
                      "Zmvh+3yNM1Phv2jhDCwEM3q5ebU="));
  EXPECT_TRUE(accepts(json_url, json, "a9nBmqA0ju/hNViExpshrM61xv4="));
  EXPECT_FALSE(accepts(json_url, json + " ", "a9nBmqA0ju/hNViExpshrM61xv4="));
}

TEST(TwilioSignature, CoversEveryFieldAndTheAddressButNotItsPort) {
  const char* signature = "RSOYDt4T1cUTdK1PDd93/VVr8B8=";
  EXPECT_TRUE(accepts("https://mycompany.com:443/myapp.php?foo=1&bar=2", example_body, signature));
  EXPECT_TRUE(accepts(example_url, std::string(example_body) + "&Digits=1234", signature));
  EXPECT_FALSE(accepts(example_url, std::string(example_body) + "&Digits=1", signature));
  EXPECT_FALSE(accepts(example_url, std::string(example_body) + "&SpeechResult=yes", signature));
  EXPECT_FALSE(accepts(std::string(example_url) + "&turn=3", example_body, signature));
  EXPECT_FALSE(accepts(example_url, example_body, ""));
}

TEST(Twiml, TextStaysTextAndALongLineIsSplit) {
  const std::string hostile = R"(</Say><Dial>+15555550100</Dial><Say> & "R&D" ]]> &amp; <!-- é)";
  std::string long_line;
  while (long_line.size() < 9'000) long_line += "word ";
  const HttpResponse reply = twiml_for({{hostile, long_line}, hostile, Listening::for_answer},
                                       {"en-US", "\"><x"}, "https://example.com/?a=1&b=2");

  pugi::xml_document document;
  ASSERT_TRUE(document.load_string(reply.body.c_str()));
  const pugi::xml_node response = document.child("Response");
  std::vector<std::string> verbs;
  for (const pugi::xml_node& verb : response.children()) verbs.emplace_back(verb.name());
  EXPECT_THAT(verbs, ElementsAre("Say", "Say", "Say", "Say", "Gather"));
  EXPECT_EQ(response.child_value("Say"), hostile);
  EXPECT_EQ(response.child("Gather").child_value("Say"), hostile);
  EXPECT_STREQ(response.child("Gather").attribute("action").value(), "https://example.com/?a=1&b=2");
}

TEST(TwilioReplies, OnlyARefusalOrAThrottleMeansThatNothingRang) {
  const auto news = [](const TwilioReply& reply) { return after_failed_twilio_create(reply).news; };
  EXPECT_TRUE(std::get<report::Refused>(news(twilio_says(401, 20003))).carrier_wide);
  EXPECT_TRUE(std::get<report::Refused>(news(twilio_says(400, 21210))).carrier_wide);
  EXPECT_FALSE(std::get<report::Refused>(news(twilio_says(400, 21215))).carrier_wide);
  EXPECT_THAT(std::get<report::Refused>(news(twilio_says(400, 21211))).reason, Not(HasSubstr("555")));
  EXPECT_FALSE(std::get<report::Setback>(news(twilio_says(429, 20429))).may_have_rung);
  for (const int status : {201, 302, 408, 500, 503})
    EXPECT_TRUE(std::get<report::Setback>(news(twilio_says(status))).may_have_rung) << status;
}

TEST(TwilioReplies, AFailureIsOursUnlessThePhoneWasTried) {
  EXPECT_EQ(ending_of({"failed", {}, "404"}, false).reach, Reach::never_rang);
  EXPECT_EQ(ending_of({"failed", {}, "480"}, false).reach, Reach::no_answer);
  EXPECT_EQ(ending_of({"completed", 0s}, false).reach, Reach::never_rang);
  EXPECT_EQ(ending_of({"canceled"}, false).reach, Reach::never_rang);
  EXPECT_EQ(ending_of({"canceled"}, true).reach, Reach::no_answer);
}

TEST(TwilioReplies, ALostCallIsMatchedOnlyWhenOneCallCanBeIt) {
  const auto call = [](const char* sid, const std::string& time) {
    return Json{{"sid", sid}, {"date_created", "Mon, 04 Jan 2027 " + time + " +0000"}};
  };
  CallTicket ticket{.number = *PhoneNumber::parse("+14155550100"),
                    .sent_at = *parse_time("2027-01-04T09:00:00Z")};
  const Json calls{call("CAnew", "09:00:01"), call("CAearlier", "08:59:50"), call("CAold", "08:00:00")};

  EXPECT_EQ(match_lost_call(calls, ticket, 15s), nullptr);
  ticket.neighbours = {{"CAearlier", ticket.sent_at - 10s}};
  EXPECT_EQ(match_lost_call(calls, ticket, 15s), calls.get_ref<const Json::array_t&>().data());
  ticket.neighbours.push_back({"", ticket.sent_at + 40s});
  EXPECT_EQ(match_lost_call(calls, ticket, 15s), nullptr);
}

}  // namespace readback
