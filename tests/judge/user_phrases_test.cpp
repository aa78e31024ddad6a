#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/settings.hpp"
#include "judge/calls.hpp"

namespace readback {
namespace {

Judge configured(const std::string& toml) { return Judge(Setting::parse(toml, "readback.toml")["judge"]); }

Outcome outcome_with(const Judge& judge, const std::string& answer) {
  return read_call(Ask::ownership, {"Are you taking it, and how soon?", answer}, judge).outcome;
}

TEST(UserPhrases, JoinTheirFamilyAndItsGrammar) {
  const Judge judge =
      configured("[judge]\ncommit = ['[I am] (wearing|donning) the cape']\nhedge = 'moon willing'");
  EXPECT_EQ(outcome_with(Judge(), "I'm wearing the cape, ten minutes."), Outcome::unclear);
  EXPECT_EQ(outcome_with(judge, "I'm wearing the cape, ten minutes."), Outcome::yes);
  EXPECT_EQ(outcome_with(judge, "I'm not wearing the cape, ten minutes."), Outcome::no);
  EXPECT_EQ(outcome_with(judge, "Donning the cape, ten minutes, moon willing."), Outcome::unclear);
}

TEST(UserPhrases, MayBeForOneAsk) {
  const Judge judge = configured("[judge.receipt]\ncommit = ['five by five']");
  EXPECT_EQ(read_call(Ask::receipt, {"Your water is off. Did you get that?", "Five by five."}, judge).outcome,
            Outcome::yes);
  EXPECT_EQ(outcome_with(judge, "Five by five. Ten minutes."), Outcome::unclear);
}

TEST(UserPhrases, MayTeachTheAgentsQuestions) {
  const std::vector<std::string> call{"Is the cape yours?", "Yes.", "How soon?", "Ten minutes."};
  EXPECT_EQ(read_call(Ask::ownership, call).outcome, Outcome::unclear);
  EXPECT_EQ(
      read_call(Ask::ownership, call, configured("[judge.agent]\nmain = ['is the cape yours']")).outcome,
      Outcome::yes);
}

TEST(UserPhrases, NeedNotBeGiven) {
  EXPECT_EQ(outcome_with(configured(""), "I'll take it, ten minutes."), Outcome::yes);
}

TEST(UserPhrases, BadOnesAreRefusedWithTheirPlace) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"comit = ['on it']",
       "readback.toml:2: judge.comit: is not a family; those known are no_offers, opt_out, "},
      {"commit = ['on it', '(on it']", R"(readback.toml:2: judge.commit[2]: "(" is not closed)"},
      {"commit = ['...']", "readback.toml:2: judge.commit[1]: each choice needs a word"},
      {"commit = ['*']", "readback.toml:2: judge.commit[1]: "},
      {"commit = [3]", "readback.toml:2: judge.commit[1]: must be text"},
      {"booking = 'see you'", "readback.toml:2: judge.booking: must be a table"}};
  for (const auto& refusal : refusals) {
    EXPECT_THAT([&] { configured("[judge]\n" + refusal.first); },
                testing::ThrowsMessage<BadInput>(testing::StartsWith(refusal.second)));
  }
}

}  // namespace
}  // namespace readback
