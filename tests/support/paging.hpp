#pragma once

#include <gtest/gtest.h>

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "app/runtime.hpp"
#include "sandbox/sandbox_clock.hpp"
#include "support/carrier_stage.hpp"
#include "support/scratch.hpp"
#include "support/team.hpp"

namespace readback {

// The real engine, store, client and judge, against the fake CALL-E over HTTP. Each `page` is a new run on
// the same data. Every test ends by checking that its ledger verifies and that no number has leaked.
class Paging : public testing::Test {
 public:
  // Each verb scripts the person's next call.
  struct Phone {
    Phone& answers(std::vector<std::string> lines) { return then({.says = std::move(lines)}); }
    Phone& takes_it() { return then({}); }
    Phone& does(Pickup pickup) { return then({.pickup = pickup}); }
    Phone& with(Quirk quirk);
    Phone& claiming(Outcome outcome, int minutes);
    Phone& then(ScriptedCall call);
    int times_rung() const;

    Paging* test = nullptr;
    std::string id;
    std::vector<ScriptedCall> calls;
  };

 protected:
  void TearDown() override;

  Phone& phone(const std::string& id);

  // The reports that `page --json` would print.
  std::vector<Json> page_payload(const std::string& mapping, const Json& payload);
  Json page(const std::string& title = "checkout is down") {
    return page_payload("generic", {{"id", title}, {"title", title}}).at(0);
  }

  // Runs the engine as a service would, for every case and with its watches.
  void serve_for(Duration time);

  // Takes a generic alert as another process would, in the middle of the next page.
  void meanwhile(Duration after, const Json& alert) { interruption_ = {clock.now() + after, alert}; }

  void wait(Duration time) { clock.advance_to(clock.now() + time); }
  Duration elapsed() const { return clock.now() - start; }

  // Of the last run.
  std::vector<HttpRequest> creates() const;
  std::vector<HttpRequest> requests() const { return stage_->requests(); }
  std::vector<std::string> inbox_kinds() const;

  // "alice:no_answer" for each attempt.
  static std::vector<std::string> story_of(const Json& report);

  const Instant start = *parse_time("2027-01-04T08:55:00Z");
  std::string configuration = usual_team();
  CarrierStage::Meddler meddler;
  Budget budget;
  std::optional<std::string> base_url;
  bool with_mcp = false;

  Scratch scratch;
  DataDirectory data{scratch.path(), Mode::sandbox};
  SandboxClock clock{scratch.at("sandbox.db"), start};

 private:
  void run(const std::function<void(Office&, Runtime&, Transport&)>& work);

  std::map<std::string, Phone> phones_;
  std::optional<Configuration> loaded_;
  std::unique_ptr<CarrierStage> stage_;
  std::optional<std::pair<Instant, Json>> interruption_;
};

}  // namespace readback
