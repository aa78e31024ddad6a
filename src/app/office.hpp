#pragma once

#include "app/configuration.hpp"
#include "app/data_directory.hpp"
#include "appointments/campaigns/campaign_job.hpp"
#include "oncall/intake.hpp"
#include "outreach/reports.hpp"
#include "outreach/stock_job.hpp"
#include "switchboard/recordings.hpp"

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

}  // namespace readback
