#include "judge/batch.hpp"

#include <gmock/gmock.h>
#include <unistd.h>

#include <fstream>
#include <future>
#include <sstream>

#include "judge/labelled_cases.hpp"

namespace readback {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

JudgedLines judge_file(const std::string& path, unsigned threads) {
  JudgedLines all;
  LineReader reader(path);
  judge_lines(Judge(), reader, threads, [&](const JudgedLines& judged) {
    all.output += judged.output;
    all.problems.insert(all.problems.end(), judged.problems.begin(), judged.problems.end());
  });
  return all;
}

JudgedLines judge_text(const std::string& text, unsigned threads = 1) {
  const std::string path = testing::TempDir() + "cases-" + std::to_string(getpid()) + ".jsonl";
  std::ofstream(path) << text;
  JudgedLines judged = judge_file(path, threads);
  std::remove(path.c_str());
  return judged;
}

constexpr std::string_view silence = R"({"id": 7, "ask": "receipt", "turns": []})"
                                     "\n";

TEST(Batch, WritesEveryField) {
  EXPECT_EQ(
      judge_text(R"({"id": "a\"1", "ask": "ownership", "name": null, "turns": [)"
                 R"({"speaker": "user", "text": "I’m\ton it, in ten minutes", "offset_seconds": null}]})")
          .output,
      R"({"id":"a\"1","outcome":"yes","minutes":10,"at":null,"opt_out":false,)"
      R"("reason":"They took it, and gave 10 minutes.","evidence":[)"
      R"({"turn":0,"quote":"I’m\ton it","role":"commitment"},{"turn":0,"quote":"in ten minutes","role":"eta"}]})"
      "\n");
}

TEST(Batch, ABadLineIsReportedInItsPlaceAndTheOthersAreJudged) {
  const JudgedLines judged = judge_text(R"({"id": "x", "ask": "quiz", "turns": []})"
                                        "\n\n" +
                                        std::string(silence));
  EXPECT_THAT(
      judged.problems,
      ElementsAre(testing::EndsWith(R"(.jsonl:1: "ask" must be one of ownership, receipt, booking)")));
  EXPECT_THAT(judged.output,
              testing::StartsWith(
                  R"({"id":"x","line":1,"error":"\"ask\" must be one of ownership, receipt, booking"})"
                  "\n"
                  R"({"id":7,"outcome":"unclear")"));
}

TEST(Batch, EachKindOfBadLineNamesItsCause) {
  const std::vector<std::pair<std::string, std::string>> causes{
      {R"({"id": )", "not valid JSON"},
      {"{\"id\": \"\xFF\"}", "UTF-8"},
      {"[]", "must be a JSON object"},
      {R"({"ask": "receipt"})", R"("turns" must be an array)"},
      {R"({"ask": "receipt", "name": 3, "turns": []})", R"("name" must be a string)"},
      {R"({"ask": "booking", "slot": "2027-02-30T09:00", "turns": []})", R"("slot" must be a local time)"},
      {R"({"ask": "receipt", "turns": [3]})", "turn 0: must be an object"},
      {R"({"ask": "receipt", "turns": [{"speaker": "bot"}]})", R"(turn 0: "text" is missing)"},
      {R"({"ask": "receipt", "turns": [{"speaker": "me", "text": ""}]})",
       R"(turn 0: "speaker" must be one of)"}};
  for (const auto& [line, cause] : causes) {
    EXPECT_THAT(judge_text(line).problems, ElementsAre(HasSubstr(cause))) << line;
  }
}

TEST(Batch, ThreadsKeepTheOrder) {
  std::stringstream cases;
  for (int copy = 0; copy < 6; ++copy) cases << std::ifstream(path_of_cases("hard")).rdbuf();
  EXPECT_TRUE(judge_text(cases.str(), 4).output == judge_text(cases.str(), 1).output);
}

TEST(Batch, AnswersALineBeforeTheInputEnds) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  LineReader reader("/dev/fd/" + std::to_string(ends[0]));
  std::promise<void> answered;
  auto judging = std::async(std::launch::async, [&] {
    judge_lines(Judge(), reader, 2, [&](const JudgedLines& /*judged*/) { answered.set_value(); });
  });
  EXPECT_EQ(write(ends[1], silence.data(), silence.size()), silence.size());
  EXPECT_EQ(answered.get_future().wait_for(std::chrono::seconds(30)), std::future_status::ready);
  close(ends[1]);
  judging.get();
  close(ends[0]);
}

TEST(Batch, AFailureToDeliverIsPassedOn) {
  LineReader reader(path_of_cases("hard"));
  const auto fail = [](const JudgedLines& /*judged*/) { throw std::runtime_error("disk full"); };
  EXPECT_THROW(judge_lines(Judge(), reader, 2, fail), std::runtime_error);
}

}  // namespace
}  // namespace readback
