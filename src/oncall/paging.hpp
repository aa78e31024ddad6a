#pragma once

#include <string>

#include "engine/job.hpp"
#include "oncall/alert_store.hpp"
#include "oncall/settings.hpp"

namespace readback {

// On-call paging as the engine sees it.
class PagingJob final : public Job {
 public:
  static constexpr const char* job_name = "oncall";

  PagingJob(Database& database, const OnCallSettings& settings, const People& people)
      : alerts_(database), settings_(settings), people_(people) {}

  std::string name() const override { return job_name; }
  CallPolicy policy() const override { return {.urgent = true}; }
  Decision decide(Case& work, const Event& event, Instant now) override;
  CallPlan plan_call(const Case& work, Instant now) override;
  bool needs_calls(const Case& work) const override;

 private:
  AlertStore alerts_;
  const OnCallSettings& settings_;
  const People& people_;
};

}  // namespace readback
