#pragma once

#include "outreach/outreach.hpp"

namespace readback::outreach {

// What the two jobs of an event share: whom they ring.
class OutreachJob : public Job {
 public:
  explicit OutreachJob(Outreach& outreach) : outreach_(outreach) {}

  CallPolicy policy() const override { return {}; }
  std::optional<Person> person(const std::string& id) const override {
    return outreach_person(outreach_.store.database, outreach_.settings, id);
  }
  // One who has missed no call of ours is greeted as anybody is.
  std::optional<Person> holder_of(const PhoneNumber& /*number*/) const override { return std::nullopt; }

 protected:
  Outreach& outreach_;
};

// One stage's notice to one household, as the engine sees it.
class NoticeJob final : public OutreachJob {
 public:
  using OutreachJob::OutreachJob;

  std::string name() const override { return notices_job; }
  CallPolicy policy_for(const Case& work) const override;
  Decision decide(Case& work, const Event& happened, Instant now) override;
  CallPlan plan_call(const Case& work, Instant now) override;
  CallWords write_call(const std::vector<Case>& covered, const Person& person) override;
  bool needs_calls(const Case& work) const override;

 private:
  HouseholdNotice notice_of(const Case& work) const;
  // False when the case has nothing more to ask of the engine.
  bool take_block(const event::Blocked& blocked, const StoredEvent& event, HouseholdNotice& notice);
  void take_result(const event::Attempted& ended, const StoredEvent& event, HouseholdNotice& notice);
  // Does the same to the notice that decides the visit, when `notice` is a later warning.
  void carry_over(const StoredEvent& event, const HouseholdNotice& notice,
                  const std::function<void(HouseholdNotice&)>& change);
};

}  // namespace readback::outreach
