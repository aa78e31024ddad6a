#include "engine/guards.hpp"

#include "app/configuration.hpp"
#include "app/data_directory.hpp"
#include "support/scratch.hpp"
#include "support/team.hpp"

namespace readback {

// The guards that paging does not use.
class GuardsTest : public testing::Test {
 protected:
  Intent intent(Instant at) {
    return {.id = std::to_string(++dials),

            .job = "campaign",
            .contact = Contacts(data.database()).pin(team.people.find("alice")->phone),
            .carrier = "calle",
            .created_at = at,
            .sent_at = at,
            .charged_to = "earlier run",
            .person = "alice"};
  }

  void called(Duration ago) { Intents(data.database()).save(intent(now - ago)); }

  Clearance check(const CallPolicy& policy, Budget budget = {}, const CarrierLimits& limits = {}) {
    return Guards(
               data.database(), team.people,
               [this](const Intent& of) { return copy_of(team.people.find(of.person)); }, budget, "run")
        .check(intent(now), policy, limits, true, now);
  }

  Scratch scratch;
  DataDirectory data{scratch.path(), Mode::sandbox};
  Configuration team = parse_configuration(usual_team(), "team.toml");
  Instant now = *parse_time("2027-03-13T20:00:00-05:00");
  int dials = 0;
};

TEST_F(GuardsTest, TheWindowIsInTheRecipientsZone) {
  const CallPolicy daytime{.window = CallPolicy::Window{9h, 19h}};
  EXPECT_EQ(std::get<Hold>(check(daytime)).at_the_latest, parse_time("2027-03-14T09:00:00-04:00"));

  now -= 61min;
  EXPECT_TRUE(std::holds_alternative<Clear>(check(daytime)));
}

TEST_F(GuardsTest, TheCapCountsOneWeek) {
  called(24h * 8);
  called(24h);
  EXPECT_TRUE(std::holds_alternative<Clear>(check({.calls_a_week = 2})));

  called(2h);
  EXPECT_EQ(std::get<event::Blocked>(check({.calls_a_week = 2})).guard, Guard::frequency_cap);
}

TEST_F(GuardsTest, CampaignsCannotSpendThePagesShare) {
  const Budget five_a_day{.most_calls = 5, .per_day = true};
  for (const Duration ago : {1h, 2h, 3h, 4h, 25h}) called(ago);

  EXPECT_EQ(std::get<event::Blocked>(check({}, five_a_day)).guard, Guard::budget);
  EXPECT_TRUE(std::holds_alternative<Clear>(check({.urgent = true}, five_a_day)));

  called(5h);
  EXPECT_EQ(std::get<event::Blocked>(check({.urgent = true}, five_a_day)).guard, Guard::budget);
}

TEST_F(GuardsTest, CallsKeepToTheCarriersPace) {
  called(4s);
  EXPECT_EQ(std::get<Hold>(check({}, {}, {.pace = 10s})).at_the_latest, now + 6s);
}

TEST_F(GuardsTest, CampaignsLeaveLinesForPages) {
  Intent under_way = intent(now - 1min);
  under_way.contact = Contacts(data.database()).pin(team.people.find("ben")->phone);
  under_way.slot_until = now + 1min;
  Intents(data.database()).save(under_way);
  const CarrierLimits two_lines{.concurrency = 2, .kept_for_urgent = 1};

  EXPECT_TRUE(std::holds_alternative<Hold>(check({}, {}, two_lines)));
  EXPECT_TRUE(std::holds_alternative<Clear>(check({.urgent = true}, {}, two_lines)));
}

TEST_F(GuardsTest, AnOptOutBlocksItsOwnJobOnly) {
  Contacts(data.database()).opt_out(intent(now).contact, "oncall", now);
  EXPECT_TRUE(std::holds_alternative<Clear>(check({})));
}

}  // namespace readback
