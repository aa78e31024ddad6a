#include <gtest/gtest.h>

#include <algorithm>

#include "judge/judge.hpp"
#include "judge/labelled_cases.hpp"

namespace readback {
namespace {

std::vector<Outcome> outcomes_allowed(const LabelledCase& labelled) {
  std::vector<Outcome> allowed;
  // A lone outcome iterates as a list of one.
  for (const auto& name : labelled.expect.at("outcome")) {
    allowed.push_back(from_name<Outcome>(name.get<std::string>()).value());
  }
  return allowed;
}

bool is_right(const LabelledCase& labelled, const Reading& reading) {
  const std::vector<Outcome> allowed = outcomes_allowed(labelled);
  if (std::ranges::find(allowed, reading.outcome) == allowed.end()) return false;
  std::string line;
  write_reading(labelled.id, reading, line);
  const char* detail = reading.outcome == Outcome::moved ? "at" : "minutes";
  const bool has_detail = confirms(reading.outcome) || reading.outcome == Outcome::callback;
  return !has_detail || !labelled.expect.contains(detail) ||
         nlohmann::json::parse(line)[detail] == labelled.expect[detail];
}

class LabelledCases : public testing::TestWithParam<const char*> {};

TEST_P(LabelledCases, MeetTheThresholds) {
  const Judge judge;
  const std::vector<LabelledCase> cases = load_cases(GetParam());
  double right = 0;
  double confirmable = 0;
  double confirmed = 0;
  std::string missed;
  for (const LabelledCase& labelled : cases) {
    const Reading reading = judge.read(labelled.question, labelled.transcript);
    const bool should_confirm = std::ranges::all_of(outcomes_allowed(labelled), confirms);
    confirmable += should_confirm ? 1 : 0;
    EXPECT_EQ(reading.opt_out, labelled.expect.value("opt_out", false)) << labelled.id;
    if (is_right(labelled, reading)) {
      ++right;
      confirmed += should_confirm ? 1 : 0;
    } else {
      EXPECT_FALSE(confirms(reading.outcome)) << "false confirmation of " << labelled.id;
      missed += labelled.id + " ";
    }
  }
  EXPECT_GE(confirmed / confirmable, 0.95) << "missed " << missed;
  EXPECT_GE(right / static_cast<double>(cases.size()), 0.90) << "missed " << missed;
}

INSTANTIATE_TEST_SUITE_P(Judge, LabelledCases, testing::ValuesIn(case_files),
                         [](const auto& file) { return file.param; });

}  // namespace
}  // namespace readback
