#include "support/program.hpp"
#include "support/twilio_team.hpp"

namespace readback {

using OutreachRun = Program;

TEST_F(OutreachRun, RingsByTwilioOnAFewLines) {
  configuration = twilio_table() + "[outreach]\ncarriers = ['twilio']\n";
  const std::string folder = READBACK_SOURCE_DIR "/examples/outreach/";

  const Ran ran = run({"outreach", "run", "--lines", "4", "--event", folder + "event.toml", "--roster",
                       folder + "roster.csv", "--config", scratch.write("notices.toml", configuration),
                       "--data", data, "--json"});

  EXPECT_GT(ran.json()["calls_placed"].get<int>(), 0);
}

}  // namespace readback
