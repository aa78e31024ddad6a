#include "line/screening.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/expect.hpp"

namespace readback::line {
namespace {

const std::vector<Rule> two_rules{{emergency_rule}, {"refund", Side::caller, {"money back"}}};

RC_GTEST_PROP(LineScreening, HearsAndRedactsAlikeWhereverFragmentsAndTurnsEnd, ()) {
  Screening screening(two_rules);
  for (std::string_view rest =
           "born 3/4/1961, i take insulin and have chest pain so i want my money back, jo@example";
       !rest.empty();) {
    const std::string_view fragment = rest.substr(0, *rc::gen::inRange(1, 30));
    rest.remove_prefix(fragment.size());
    screening.hear(Side::caller, fragment, 1s);
    if (*rc::gen::arbitrary<bool>()) screening.end_turn(Side::caller);
  }
  screening.hear(Side::caller, ".com", 1s);
  RC_ASSERT(screening.screened() == (std::vector<std::string>{"emergency", "refund"}));
  RC_ASSERT(screening.transcript()[0]["text"] ==
            "born [number], i take [health] and have [danger] so i want my money back, [email]");
}

TEST(LineScreening, ALaterTurnStandsAloneAndMaySetARuleOffAgain) {
  Screening screening(two_rules);
  EXPECT_THAT(screening.hear(Side::caller, "an overdose, money back, 41", 1s), ElementsAre(0, 1));
  EXPECT_THAT(screening.hear(Side::caller, " overdose", 2s), IsEmpty());
  screening.end_turn(Side::caller);
  EXPECT_THAT(screening.hear(Side::caller, "overdose", 9s), ElementsAre(0));
  EXPECT_THAT(screening.hear(Side::agent, "overdose", 9s), IsEmpty());
  EXPECT_THAT(screening.transcript().dump(), Not(HasSubstr("41")));
}

}  // namespace
}  // namespace readback::line
