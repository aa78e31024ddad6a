#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/configuration.hpp"
#include "app/data_directory.hpp"
#include "appointments/campaigns/campaign_job.hpp"
#include "engine/engine.hpp"
#include "oncall/intake.hpp"
#include "outreach/reports.hpp"
#include "outreach/stock_job.hpp"
#include "switchboard/switchboard.hpp"

namespace readback {

// The jobs and their records, wired together over one data directory. It places no calls by itself.
struct Office {
  Office(const Configuration& settings, const DataDirectory& data, const Clock& time_source,
         Destinations write_back_to = {}, Random* seeded = nullptr);

  Rota rota() const { return {&database, configuration.oncall, configuration.people}; }
  // Deletes the recordings and the words that are past their time. Only inside a transaction.
  void tidy();
  // What appointments do by the clock. Only inside a transaction.
  void keep_diary();
  outreach::EventView view_of(outreach::EventId event) const {
    return {outreach.store, configuration.outreach, outreach.store.event(event), clock.now(), mode};
  }

  const Configuration& configuration;
  const Mode mode;
  const Clock& clock;
  Database& database;
  Destinations destinations;
  SystemRandom system_random;
  Random& random;
  Ledger ledger;
  Casework casework;
  PagingJob paging;
  Intake intake;
  Recordings recordings;
  CampaignJob campaigns;
  CampaignJob trials;
  outreach::Outreach outreach;
  outreach::NoticeJob notices;
  outreach::StockJob stock_calls;
};

// Lets each job add what it knows to an inbox item.
void describe_inbox_item(Database& database, const std::string& case_id, Json& item);

// An office with an engine and carriers.
class Runtime {
 public:
  Runtime(Office& office, Transport& transport, const CarrierAccounts& accounts, Budget budget);

  Engine& engine() { return engine_; }
  // Again, after the office's destinations have changed.
  void connect_destinations();

  struct Hooks {
    // Passes time when nothing is in flight, until the moment given at the latest.
    std::function<void(Instant)> idle;
    // Before each step. Returns when it must run again.
    std::function<Instant()> attend;
    // After each step, with the incidents being paged.
    std::function<void(const std::vector<std::string>&)> stepped;
  };

  // Takes the alerts and walks their incidents' ladders until each is at rest. Returns the incidents' ids.
  std::vector<std::string> page(std::vector<Alert> alerts, const Hooks& hooks);

 private:
  bool at_rest(const std::string& incident) const;

  Office& office_;
  Transport& transport_;
  CarrierSet carriers_;
  Engine engine_;

 public:
  const std::unique_ptr<Switchboard> switchboard;  // Null without Twilio.
};

}  // namespace readback
