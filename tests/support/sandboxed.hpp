#pragma once

#include <memory>

#include "app/station.hpp"
#include "support/expect.hpp"
#include "support/scratch.hpp"
#include "support/twilio_team.hpp"

namespace readback {

// A whole station in the sandbox, with both fake carriers over HTTP. Every test ends by checking that its
// ledger verifies, that no number has leaked and that neither fake saw its contract broken.
class Sandboxed : public testing::Test {
 protected:
  void TearDown() override;

  // Started on first use.
  Station& station();
  void restart();
  Database& database() { return station().office.database; }
  Instant now() { return station().office.clock.now(); }
  FakeTwilio& twilio() { return *station().sandbox->twilio; }

  // Runs as a service would, but with a clock that jumps. It stops early once `enough` holds.
  void run_for(Duration time, const std::function<bool()>& enough = {});

  // Both return the incident's id; `fire` only stores the alert.
  std::string fire(const std::string& title = "checkout is down", const char* status = "firing");
  Json page(const std::string& title = "checkout is down");
  Json report(const std::string& incident);

  int times_rung(const std::string& person);
  // All that the person heard on their latest call with Twilio.
  std::string last_heard_by(const std::string& person);
  std::vector<std::string> inbox_kinds();
  // "alice:twilio:no_answer" for each attempt.
  static std::vector<std::string> story_of(const Json& report);

  Instant start = *parse_time("2027-01-04T08:55:00Z");
  std::string configuration = twilio_team();
  Budget budget;
  Scratch scratch;

 private:
  void check_contracts();

  std::unique_ptr<Station> station_;
};

}  // namespace readback
