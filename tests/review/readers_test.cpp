#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "review/reviewing.hpp"
#include "support/team.hpp"

namespace readback::review {
namespace {

Json plain_call() { return call_of(opening + std::string("bot: How many?\nuser: Three."), {{"count", 3}}); }

TEST_F(Reviewing, ACallIsFoundInEachKindOfFile) {
  const Json call = plain_call();
  const std::string line = call.dump();
  const std::string as_windows_saves_it = "\xEF\xBB\xBF" + line + "\r\n\r\n" + line + "\r\n";
  for (const auto& [text, calls] : std::vector<std::pair<std::string, std::size_t>>{
           {call.dump(2), 1},
           {as_windows_saves_it, 2},
           {Json{call, call, call}.dump(1), 3},
           {Json{{"id", "evt_1"}, {"type", "call.completed"}, {"data", call}}.dump(), 1},
           {Json{{"items", {call, call}}}.dump(), 2}}) {
    const Reviewed reviewed = read(text);
    EXPECT_THAT(reviewed.problems, IsEmpty()) << text;
    EXPECT_EQ(std::ranges::count(reviewed.reviews, Verdict::approve, &Review::verdict), calls) << text;
  }
}

TEST_F(Reviewing, ABrokenLineCostsOnlyItself) {
  const std::string line = plain_call().dump() + "\n";
  const Reviewed reviewed = read(line + line.substr(0, 60) + "\n{\"weather\": 1}\n" + line);
  EXPECT_EQ(reviewed.reviews.size(), 2U);
  EXPECT_THAT(reviewed.problems,
              ElementsAre(StartsWith("calls.json:2"), StartsWith("calls.json:3: holds no call")));
  EXPECT_EQ(read("{\"id\": \"x\", \"transcript\": [\n" + line + line + line).reviews.size(), 3U);
}

TEST_F(Reviewing, InputPastALimitIsRefused) {
  EXPECT_THAT(read("{\"a\":" + std::string(100'000, '[')).problems, ElementsAre(StartsWith("calls.json:1")));
  const Json turns(limits::review_turns + 1, {{"speaker", "user"}, {"text", "Yes."}});
  EXPECT_THAT(read(call_of("", nullptr, {{"transcript", turns}}).dump()).problems,
              ElementsAre(HasSubstr("limit")));
}

TEST_F(Reviewing, EachRecipientOfASnapshotIsWeighedAgainstTheirOwnWords) {
  const auto recipient = [](const char* words) {
    const Json turns{{{"speaker", "bot"}, {"text", "This is an AI assistant. How many?"}},
                     {{"speaker", "user"}, {"text", words}}};
    return Json{
        {"structured_result", {{"count", 3}}},
        {"attempts", {{{"status", "no_answer"}}, {{"status", "completed"}, {"transcript_turns", turns}}}}};
  };
  const Json report = report_on(
      {{"id", "c"}, {"status", "completed"}, {"recipients", {recipient("Three."), recipient("Five.")}}});
  EXPECT_EQ(report["evidence"][0]["status"], "supported");
  EXPECT_EQ(report["evidence"][1]["status"], "contradicted");
  EXPECT_EQ(report["evidence"][1]["turn"], 3);
  EXPECT_THAT(report["reasons"], Contains("The carrier left out its claim or its confidence."));
}

TEST_F(Reviewing, AnMcpRunHasItsTranscriptAsText) {
  const Json run{{"run_id", "run_1"},
                 {"status", "COMPLETED"},
                 {"result",
                  {{"transcript", "[00:00:00] BOT: How many?\n[00:01:02] USER: Three."},
                   {"extracted", {{"count", 3}}}}}};
  const Json report = report_on({{"jsonrpc", "2.0"}, {"result", {{"structuredContent", run}}}});
  EXPECT_EQ(report["id"], "run_1");
  EXPECT_EQ(report["turns"][1]["start_ms"], 62'000);
  EXPECT_EQ(report["evidence"][0]["status"], "supported");
}

TEST_F(Reviewing, VapiAndRetellComeThroughTheirMappings) {
  settings = "fields.confirmed.ask = 'booking'";
  const Json vapi = report_on(Json::parse(source_file("examples/review/calls/vapi.json")));
  EXPECT_EQ(vapi["source"], "vapi");
  EXPECT_EQ(vapi["verdict"], "approve");
  EXPECT_EQ(vapi["turns"][1]["end_ms"], 8'500);

  const Json call = Json::parse(source_file("examples/review/calls/retell.json"));
  const Json retell = report_on({{"event", "call_analyzed"}, {"call", call}});
  EXPECT_EQ(retell["source"], "retell");
  EXPECT_EQ(retell["claimed"], true);
  EXPECT_EQ(retell["evidence"][0]["status"], "unsupported");
}

RC_GTEST_FIXTURE_PROP(Reviewing, ADamagedFileIsReviewedOrNamed, ()) {
  std::string text = source_file(*rc::gen::element<std::string>("examples/review/calls/vapi.json",
                                                                "examples/review/calls/confirmed.json"));
  text.replace(*rc::gen::inRange<std::size_t>(0, text.size()), *rc::gen::inRange(0, 9),
               *rc::gen::element<std::string>("", "null", "[", "{}", "\"", "-1e99", "\xff", ","));
  const Reviewed reviewed = read(text);
  RC_ASSERT(reviewed.reviews.size() + reviewed.problems.size() > 0U);
  for (const std::string& problem : reviewed.problems) RC_ASSERT(problem.starts_with("calls.json"));
}

}  // namespace
}  // namespace readback::review
