#include "app/configuration.hpp"
#include "support/team.hpp"

namespace readback {
namespace {

Schedule new_york_schedule(const std::string& rest) {
  const std::string table = R"(
    [[oncall.schedules]]
    id = "primary"
    timezone = "America/New_York"
    people = ["alice", "ben"]
    )";
  return parse_configuration(three_people + table + rest, "team.toml").oncall.schedules.at("primary");
}

std::string on_call(const Schedule& schedule, const char* time) {
  const Shift shift = schedule.timeline(*parse_time(time), *parse_time(time) + 1ms, {}).at(0);
  return shift.source == ShiftSource::gap ? "nobody" : shift.person;
}

}  // namespace

TEST(Schedule, HandsOverAtTheSameLocalHourAcrossAClockChange) {
  const Schedule schedule = new_york_schedule("starts = 2027-03-08T09:00:00");

  EXPECT_EQ(on_call(schedule, "2027-03-08T08:59:59-05:00"), "nobody");
  EXPECT_EQ(on_call(schedule, "2027-03-15T08:59:59-04:00"), "alice");
  EXPECT_EQ(on_call(schedule, "2027-03-15T09:00:00-04:00"), "ben");
}

TEST(Schedule, DoesNotHandBackInTheHourThatRepeats) {
  const Schedule schedule = new_york_schedule("starts = '2027-11-06 01:30'\nshift_days = 1");

  EXPECT_EQ(on_call(schedule, "2027-11-07T01:29:00-04:00"), "alice");
  EXPECT_EQ(on_call(schedule, "2027-11-07T01:31:00-04:00"), "ben");
  EXPECT_EQ(on_call(schedule, "2027-11-07T01:10:00-05:00"), "ben");
}

TEST(Schedule, AnOverrideWinsWhileItLasts) {
  const Schedule schedule = new_york_schedule(
      "starts = 2027-01-04\noverrides = [{ person = 'carmen', from = 2027-01-05, until = "
      "2027-01-05T17:00:00Z }]");

  EXPECT_EQ(on_call(schedule, "2027-01-05T11:59:00-05:00"), "carmen");
  EXPECT_EQ(on_call(schedule, "2027-01-05T12:00:00-05:00"), "alice");
}

}  // namespace readback
