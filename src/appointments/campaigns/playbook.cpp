#include "appointments/campaigns/playbook.hpp"

#include <fmt/format.h>

#include "appointments/campaigns/eligibility.hpp"
#include "appointments/campaigns/follow_ups.hpp"
#include "appointments/campaigns/settling.hpp"
#include "engine/case_tally.hpp"

namespace readback {
namespace {

// While somebody else who has rung back is being offered the slot.
constexpr Duration wait_for_hold = 20s;

class Reaction {
 public:
  Reaction(Runner& runner, Campaign& campaign, Recipient& recipient, Case& work)
      : runner_(runner),
        diary_(runner.diary),
        campaign_(campaign),
        recipient_(recipient),
        work_(work),
        next_(work.next) {}

  void on(const event::TimerFired& /*timer*/) { next_ = turn_of(campaign_, diary_.now); }

  void on(const event::Dialled& call) {
    if (call.rang_back) return;
    work_.state["intent"] = call.intent;
    recipient_.status = Progress::calling;
    runner_.store.save(recipient_);
    next_ = Next::call();
  }

  void on(const event::Blocked& blocked) {
    if (blocked.guard == Guard::budget) return fail(blocked.reason);
    if (!slot_is_gone(diary_, campaign_)) {
      recipient_.skip = why_skip(diary_, campaign_, recipient_);
      if (!recipient_.skip && blocked.guard == Guard::not_needed) {
        next_ = Next::timer(diary_.now + wait_for_hold);
        return;
      }
      recipient_.skip = recipient_.skip.value_or(blocked.guard == Guard::nobody_to_call ? Skip::no_phone
                                                                                        : Skip::do_not_call);
      recipient_.status = Progress::skipped;
    }
    next_ = Next::closed();
    go_on();
  }

  void on(const event::Attempted& event) {
    const Attempt& attempt = event.attempt;
    const bool is_ours = text_member(work_.state, "intent") == attempt.intent;
    const bool is_awaited =
        is_ours && (recipient_.status == Progress::calling || recipient_.status == Progress::unknown);
    if (event.result != Result::unknown || !is_awaited || campaign_.is_over()) diary_.book.release(work_.id);
    if (!campaign_.trial) note_wishes(attempt);

    const bool has_appointment = recipient_.appointment && campaign_.kind != CampaignKind::booking;
    const CallOutcome outcome = outcome_of(campaign_.kind, attempt, event.result, has_appointment);
    if (is_awaited && event.result == Result::never_rang) return never_rang(event);
    if (is_awaited || changes_anything(outcome)) return take(outcome, attempt);
    if (!is_ours && !campaign_.trial && attempt.reading.quotes(Role::identity))
      runner_.tell(campaign_,
                   {"rang_back", fmt::format("{} rang back, and nothing was changed. Ask what they wanted.",
                                             attempt.person)});
  }

  void on(const event::SecondLook& look) {
    if (look.result != Agreement::contradicted || campaign_.trial) return;
    send_to_review(runner_, campaign_, recipient_, Review::contradicted);
    runner_.store.save(recipient_);
    if (auto appointment = diary_.book.find(recipient_.appointment.value_or(0))) {
      appointment->confirmed = false;
      diary_.book.save(*appointment);
    }
  }

  Decision decision() {
    // Ending the campaign may have changed it.
    return {next_, std::string(name_of(runner_.store.recipient(recipient_.id)->status)), std::move(records_)};
  }

 private:
  // A call that they made to us counts only if it settles what was still open.
  bool changes_anything(const CallOutcome& outcome) const {
    const bool says_something = !is_inconclusive(outcome.progress) && outcome.progress != Progress::unknown &&
                                outcome.progress != Progress::to_call;
    const bool was_open = is_inconclusive(recipient_.status) || recipient_.status <= Progress::calling ||
                          recipient_.status == Progress::unknown;
    return says_something && (was_open || outcome.agreed);
  }

  void note_wishes(const Attempt& attempt) {
    Client client = diary_.clients.get(recipient_.client);
    if (attempt.reading.quotes(Role::no_offers)) {
      client.no_offers = true;
      client.waiting_place.reset();
    }
    client.unreachable = client.unreachable && !attempt.reading.quotes(Role::identity);
    diary_.clients.save(client);
  }

  void take(const CallOutcome& outcome, const Attempt& attempt) {
    const std::optional<Slot> vacated = settle(runner_, campaign_, recipient_, outcome);
    runner_.store.save(recipient_);
    records_.push_back({.type = "recipient.outcome",
                        .data = {{"campaign", campaign_.id},
                                 {"person", attempt.person},
                                 {"intent", attempt.intent},
                                 {"outcome", recipient_.status},
                                 {"review", recipient_.review},
                                 {"appointment", recipient_.appointment}}});
    next_ = recipient_.status == Progress::unknown || recipient_.awaits_review ? Next::named("operator")
                                                                               : Next::closed();
    if (campaign_.current == recipient_.id) campaign_.current = 0;
    if (recipient_.status == Progress::unknown) {
      if (campaign_.kind != CampaignKind::reminder && !campaign_.trial)
        return runner_.pause(campaign_, Pause::unknown_result, attempt.trouble);
      return runner_.advance(campaign_);
    }
    const auto delay = recipient_.status == Progress::call_later ? attempt.reading.minutes : std::nullopt;
    if (!campaign_.trial)
      note_try(runner_, campaign_, recipient_, delay ? std::optional<Duration>(1min * *delay) : std::nullopt);
    if (vacated) hand_on(*vacated);
    // They may well turn up, so the slot goes to nobody else unless the operator says so.
    if (outcome.may_have_taken_slot && recipient_.status == Progress::review && campaign_.slot &&
        !campaign_.trial && campaign_.current == 0 && !slot_is_gone(diary_, campaign_))
      return runner_.pause(campaign_, Pause::review);
    runner_.advance(campaign_);
  }

  void hand_on(const Slot& vacated) {
    if (campaign_.kind == CampaignKind::freed_slot && campaign_.offer_vacated && !campaign_.is_over())
      return offer_in_turn(runner_, campaign_, recipient_, vacated);
    if (campaign_.kind == CampaignKind::rescheduling) return;
    runner_.tell(campaign_,
                 {"freed", fmt::format("{} has given up a slot, which you can now offer from the planner.",
                                       person_id_of(recipient_.client))});
  }

  void never_rang(const event::Attempted& event) {
    const bool was_its_turn = recipient_.status == Progress::calling;
    recipient_.status = campaign_.is_over() ? Progress::not_called : Progress::to_call;
    recipient_.given_up = false;
    runner_.store.save(recipient_);
    if (campaign_.is_over() || !was_its_turn) {
      next_ = campaign_.is_over() ? Next::closed() : Next::named("operator");
    } else if (slot_is_gone(diary_, campaign_) || why_moot(diary_, campaign_, recipient_)) {
      // We cancelled it ourselves.
      next_ = Next::closed();
      go_on();
    } else if (event.fault == event::Fault::rerouted && campaign_.status == CampaignStatus::running) {
      next_ = turn_of(campaign_, diary_.now);
    } else {
      fail(event.attempt.trouble);
    }
  }

  void fail(const std::string& trouble) {
    campaign_.current = 0;
    next_ = Next::named("operator");
    runner_.pause(campaign_, Pause::our_failure, trouble);
  }

  void go_on() {
    runner_.store.save(recipient_);
    if (campaign_.current == recipient_.id) campaign_.current = 0;
    runner_.advance(campaign_);
  }

  Runner& runner_;
  Diary& diary_;
  Campaign& campaign_;
  Recipient& recipient_;
  Case& work_;
  Next next_;
  std::vector<Entry> records_;
};

}  // namespace

Decision react_to(const Event& event, Runner& runner, Campaign& campaign, Recipient& recipient, Case& work) {
  Reaction reaction(runner, campaign, recipient, work);
  std::visit([&](const auto& happened) { reaction.on(happened); }, event);
  Decision decision = reaction.decision();
  keep_tally(work, event, decision);
  return decision;
}

}  // namespace readback
