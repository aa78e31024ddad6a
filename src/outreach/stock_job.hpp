#pragma once

#include "outreach/help_requests.hpp"
#include "outreach/notice_job.hpp"

namespace readback::outreach {

// The one call that asks a provider what it has in stock. It is never tried again by itself.
class StockJob final : public OutreachJob {
 public:
  using OutreachJob::OutreachJob;

  std::string name() const override { return stock_job; }
  CallPolicy policy() const override { return {.window = {{9h, 18h}}}; }
  Decision decide(Case& work, const Event& happened, Instant now) override;
  CallPlan plan_call(const Case& work, Instant now) override;
  CallWords write_call(const std::vector<Case>& covered, const Person& person) override;
  bool needs_calls(const Case& work) const override { return !work.next.at_rest(); }
};

// Returns why it cannot be, or "" when the call is queued.
std::string approve_stock_call(Outreach& outreach, HelpRequest request, const std::string& provider,
                               const std::string& by);

Json stock_call_report(Database& database, const std::string& case_id);

}  // namespace readback::outreach
