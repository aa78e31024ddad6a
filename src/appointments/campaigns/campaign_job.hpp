#pragma once

#include "appointments/campaigns/runner.hpp"
#include "engine/job.hpp"

namespace readback {

// One recipient's call as the engine sees it. Trials are a job of their own, since they ring the operator, at
// any hour and as often as they like.
class CampaignJob final : public Job {
 public:
  CampaignJob(Database& database, Casework& casework, const AppointmentSettings& settings, const Clock& clock,
              bool for_trials)
      : database_(database),
        casework_(casework),
        settings_(settings),
        clock_(clock),
        for_trials_(for_trials) {}

  std::string name() const override { return for_trials_ ? trial_job : appointments_job; }
  CallPolicy policy() const override;
  std::optional<Person> person(const std::string& id) const override;
  std::optional<Person> holder_of(const PhoneNumber& number) const override;
  Decision decide(Case& work, const Event& event, Instant now) override;
  CallPlan plan_call(const Case& work, Instant now) override;
  CallWords write_call(const std::vector<Case>& covered, const Person& person) override;
  bool needs_calls(const Case& work) const override;

 private:
  Diary diary() const { return {database_, settings_, clock_.now()}; }

  Database& database_;
  Casework& casework_;
  const AppointmentSettings& settings_;
  const Clock& clock_;
  bool for_trials_;
};

// The person whom an id of ours stands for: a client, or in a trial the operator under a client's name.
std::optional<Person> campaign_person(const Diary& diary, const std::string& id);

inline constexpr std::string_view trial_prefix = "trial-";
inline std::string trial_person_id_of(ClientId client) {
  return std::string(trial_prefix) + person_id_of(client);
}

}  // namespace readback
