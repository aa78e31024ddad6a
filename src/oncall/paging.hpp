#pragma once

#include <string>

#include "engine/job.hpp"
#include "oncall/alert_store.hpp"
#include "oncall/rota.hpp"

namespace readback {

// On-call paging as the engine sees it.
class PagingJob final : public Job {
 public:
  static constexpr const char* job_name = "oncall";

  PagingJob(Database& database, const OnCallSettings& settings, const People& people)
      : alerts_(database), settings_(settings), people_(people), rota_(&database, settings, people) {}

  std::string name() const override { return job_name; }
  CallPolicy policy() const override { return {.urgent = true}; }
  std::optional<Person> person(const std::string& id) const override { return copy_of(people_.find(id)); }
  std::optional<Person> holder_of(const PhoneNumber& number) const override {
    return copy_of(people_.holder_of(number));
  }
  Decision decide(Case& work, const Event& event, Instant now) override;
  CallPlan plan_call(const Case& work, Instant now) override;
  CallWords write_call(const std::vector<Case>& covered, const Person& person) override;
  bool needs_calls(const Case& work) const override;

 private:
  AlertStore alerts_;
  const OnCallSettings& settings_;
  const People& people_;
  Rota rota_;
};

}  // namespace readback
