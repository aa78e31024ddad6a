#include "appointments/campaigns/campaign_job.hpp"

#include "appointments/campaigns/call_script.hpp"
#include "appointments/campaigns/eligibility.hpp"
#include "appointments/campaigns/playbook.hpp"

namespace readback {
namespace {

std::pair<Campaign, Recipient> call_of(const CampaignStore& store, const Case& work) {
  Recipient recipient = store.recipient(work.state.at("recipient")).value();
  return {store.find(recipient.campaign).value(), std::move(recipient)};
}

// The book has changed under the call, so a yes could not be written, and they must not be told that it was.
bool is_overtaken(const Diary& diary, const Campaign& campaign, const Recipient& recipient) {
  const auto is_shut = [&](const Slot& offer) { return diary.practice.is_closed_on_day_of(offer.from); };
  return !is_as_it_was(diary, campaign, recipient) || std::ranges::any_of(recipient.offers, is_shut);
}

}  // namespace

std::optional<Person> campaign_person(const Diary& diary, const std::string& id) {
  const bool is_trial = id.starts_with(trial_prefix);
  auto client = diary.clients.find(client_id_of(id.substr(is_trial ? trial_prefix.size() : 0)).value_or(0));
  if (!client || client->is_erased()) return std::nullopt;
  if (is_trial) client->contact = diary.practice.own_phone;
  auto person = diary.person_for(*client);
  if (person) person->id = id;
  return person;
}

CallPolicy CampaignJob::policy() const {
  if (for_trials_) return {};
  Practice practice = load_practice(database_, settings_);
  CallPolicy policy{.window = {{practice.calling_window.opens, practice.calling_window.closes}},
                    .calls_a_week = practice.calls_a_week};
  policy.window->is_shut_on = [closed = std::move(practice)](cctz::civil_day day) {
    return closed.is_closed(day);
  };
  return policy;
}

std::optional<Person> CampaignJob::person(const std::string& id) const {
  return campaign_person(diary(), id);
}

std::optional<Person> CampaignJob::holder_of(const PhoneNumber& number) const {
  const Diary now = diary();
  const auto client = first_of(now.clients.on_number(now.contacts.find(number).value_or(0)));
  return client ? now.person_for(*client) : std::nullopt;
}

Decision CampaignJob::decide(Case& work, const Event& event, Instant /*now*/) {
  Diary now = diary();
  Runner runner(now, casework_);
  auto [campaign, recipient] = call_of(runner.store, work);
  return react_to(event, runner, campaign, recipient, work);
}

CallPlan CampaignJob::plan_call(const Case& work, Instant /*now*/) {
  const ClientId client = CampaignStore(database_).recipient(work.state.at("recipient"))->client;
  return {.step = 1,
          .person = person(for_trials_ ? trial_person_id_of(client) : person_id_of(client)),
          .why_nobody = "The client has no number.",
          .carriers = settings_.carriers};
}

CallWords CampaignJob::write_call(const std::vector<Case>& covered, const Person& person) {
  Diary now = diary();
  CampaignStore store(database_);
  auto [campaign, recipient] = call_of(store, covered.front());
  const auto appointment = appointment_of(now, campaign, recipient);
  std::vector<Slot> offers;
  // Somebody who rings back about what is over only hears that it is.
  if (needs_calls(covered.front())) {
    now.book.release(recipient.case_id);
    recipient.offers = offers = offers_for(now, campaign, appointment);
    if (campaign.kind == CampaignKind::freed_slot) {
      recipient.appointment = appointment ? std::optional(appointment->id) : std::nullopt;
      recipient.appointment_from = appointment ? appointment->from : Instant();
    }
    store.save(recipient);
    for (const Slot& slot : offers) {
      if (!campaign.trial) now.book.hold(recipient.case_id, slot);
    }
    if (campaign.slot && !campaign.trial) now.book.hold(recipient.case_id, *campaign.slot);
  }
  Script script =
      write_campaign_call(now.practice, campaign, person, subject_of(campaign, appointment), offers);
  const Terms terms{.ask = Ask::booking,
                    .now = now.practice.on_the_wall(now.now),
                    .slot = script.slot ? std::optional(script.slot->at) : std::nullopt,
                    .slot_is_new = campaign.kind == CampaignKind::freed_slot};
  return {.script = std::move(script), .terms = terms};
}

bool CampaignJob::needs_calls(const Case& work) const {
  const Diary now = diary();
  const CampaignStore store(database_);
  const auto [campaign, recipient] = call_of(store, work);
  const auto follow_up =
      is_inconclusive(recipient.status) ? store.follow_up_after(recipient.id) : std::nullopt;
  const bool is_open = recipient.status == Progress::to_call || recipient.status == Progress::calling ||
                       (recipient.status == Progress::unknown && !recipient.given_up) ||
                       (follow_up && (follow_up->status == FollowUpStatus::open ||
                                      follow_up->status == FollowUpStatus::unreachable));
  if (!is_open || campaign.status == CampaignStatus::stopped) return false;
  if (recipient.status == Progress::to_call ? why_skip(now, campaign, recipient)
                                            : why_moot(now, campaign, recipient))
    return false;
  if (recipient.status == Progress::calling && !campaign.trial && is_overtaken(now, campaign, recipient))
    return false;
  return !campaign.slot || campaign.trial ||
         (!slot_is_gone(now, campaign) && now.book.holds_in(*campaign.slot, work.id).empty());
}

}  // namespace readback
