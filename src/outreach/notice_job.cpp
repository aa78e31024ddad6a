#include "outreach/notice_job.hpp"

#include <algorithm>

#include "base/variants.hpp"
#include "engine/case_tally.hpp"
#include "outreach/help_requests.hpp"
#include "outreach/notice_script.hpp"

namespace readback::outreach {
namespace {

// A longer wait would cost the household its other rungs.
constexpr Duration longest_call_back = 4h;

CallEnd call_end_of(const event::Attempted& ended) {
  const Attempt& attempt = ended.attempt;
  const Reading& reading = attempt.reading;
  CallEnd call{.result = ended.result,
               .intent = attempt.intent,
               .spoke = std::ranges::any_of(attempt.transcript,
                                            [](const Turn& turn) { return turn.speaker != Speaker::bot; }),
               .opted_out = reading.opt_out,
               .fault = ended.fault};
  if (reading.quotes(Role::commitment))
    call.quote = std::ranges::find(reading.evidence, Role::commitment, &Quote::role)->text;
  if (ended.result == Result::callback && reading.minutes)
    call.call_back_in = std::min<Duration>(1min * *reading.minutes, longest_call_back);
  return call;
}

}  // namespace

HouseholdNotice NoticeJob::notice_of(const Case& work) const {
  return outreach_.store
      .find_notice(work.state.at("event"), work.state.at("stage"), work.state.at("household"))
      .value();
}

CallPolicy NoticeJob::policy_for(const Case& work) const {
  const StoredEvent event = outreach_.store.event(work.state.at("event"));
  return {.window = event.plan->calling_hours(work.state.at("stage")), .not_before = event.held_until};
}

Decision NoticeJob::decide(Case& work, const Event& happened, Instant /*now*/) {
  const HouseholdNotice before = notice_of(work);
  const StoredEvent event = outreach_.store.event(before.event);
  HouseholdNotice notice = before;
  bool goes_on = true;
  match(
      happened, [](const event::TimerFired& /*timer*/) {},
      [&](const event::Dialled& call) {
        if (!call.rang_back) after_dial(notice, call.intent);
      },
      [&](const event::Blocked& blocked) { goes_on = take_block(blocked, event, notice); },
      [&](const event::Attempted& ended) { take_result(ended, event, notice); },
      [&](const event::SecondLook& look) {
        if (look.result != Agreement::contradicted) return;
        const auto take_back = [&](HouseholdNotice& of) {
          after_contradiction(of, look.intent, outreach_.course_of(event, of));
        };
        take_back(notice);
        carry_over(event, notice, take_back);
      });
  // No operator did this.
  if (notice.state != before.state) notice.by.clear();
  if (notice.state == State::in_review)
    outreach_.casework.tell(family_of(event.id), {"review", "Some households' answers need reading."});
  Decision decision = outreach_.note(before, notice);
  if (!goes_on) decision.next = Next::closed();
  keep_tally(work, happened, decision);
  return decision;
}

bool NoticeJob::take_block(const event::Blocked& blocked, const StoredEvent& event, HouseholdNotice& notice) {
  // The end of its stage will deal with it.
  if (!event.takes_calls(notice.stage, outreach_.clock.now())) return false;
  if (blocked.guard == Guard::budget) {
    outreach_.out_of_budget = true;
    outreach_.hold(event.id, blocked.reason);
    return true;
  }
  const bool is_their_wish = blocked.guard == Guard::do_not_call || blocked.guard == Guard::opted_out;
  notice.reason = is_their_wish ? Reason::do_not_call
                  : CarrierSettings::speaks(outreach_.settings.carriers,
                                            outreach_.store.household(notice.household).locale)
                      ? Reason::our_failure
                      : Reason::language;
  end_calls(notice, outreach_.course_of(event, notice));
  return true;
}

void NoticeJob::take_result(const event::Attempted& ended, const StoredEvent& event,
                            HouseholdNotice& notice) {
  const CallEnd call = call_end_of(ended);
  after_call(notice, call, outreach_.course_of(event, notice));
  if (call.result == Result::acknowledged)
    carry_over(event, notice, [&](HouseholdNotice& first) { confirm(first, call.intent, call.quote); });
  if (ended.attempt.help) take_help_request(outreach_, notice, *ended.attempt.help);

  if (call.result == Result::never_rang && call.fault == event::Fault::whole_carrier) {
    outreach_.hold(event.id, ended.attempt.trouble);
  } else if (call.result != Result::never_rang && !event.trouble.empty() &&
             outreach_.clock.now() >= event.held_until) {
    outreach_.store.hold(event.id, Instant(), "");
    outreach_.casework.inbox.withdraw(family_of(event.id), "stopped", outreach_.clock.now());
  }
}

void NoticeJob::carry_over(const StoredEvent& event, const HouseholdNotice& notice,
                           const std::function<void(HouseholdNotice&)>& change) {
  if (notice.stage != NoticeStage::imminent || notice.stage == event.plan->first_stage()) return;
  const HouseholdNotice before =
      outreach_.store.find_notice(event.id, event.plan->first_stage(), notice.household).value();
  HouseholdNotice first = before;
  change(first);
  if (first.state != before.state) outreach_.change(before, first);
}

CallPlan NoticeJob::plan_call(const Case& work, Instant now) {
  const HouseholdNotice notice = notice_of(work);
  const StoredEvent event = outreach_.store.event(notice.event);
  CallPlan plan{.step = notice.rung + 1,
                .why_nobody = "The time for this notice has passed.",
                .carriers = outreach_.settings.carriers,
                .terms = {.ask = Ask::receipt}};
  if (!event.takes_calls(notice.stage, now)) return plan;
  plan.why_nobody = "No carrier can ring this household in its language.";
  plan.person = person(person_id_of(notice.household, event.plan->ladder.at(notice.rung).number));
  if (!plan.person) plan.person = person(person_id_of(notice.household));
  if (plan.person && !CarrierSettings::speaks(plan.carriers, plan.person->locale)) plan.person.reset();
  return plan;
}

CallWords NoticeJob::write_call(const std::vector<Case>& covered, const Person& person) {
  const HouseholdNotice notice = notice_of(covered.front());
  const StoredEvent event = outreach_.store.event(notice.event);
  // Somebody who rings back about an old notice hears the one that holds now.
  return {write_notice_call(*event.plan, event.current_stage(outreach_.clock.now()), person,
                            outreach_.store.household(notice.household).address, outreach_.settings.caller)};
}

bool NoticeJob::needs_calls(const Case& work) const {
  const HouseholdNotice notice = notice_of(work);
  const StoredEvent event = outreach_.store.event(notice.event);
  const Instant now = outreach_.clock.now();
  // After the cutoff, a household that rings back still spares itself the visit.
  return !is_settled(notice.state) && notice.stage == event.current_stage(now) &&
         now < std::max(event.plan->starts, event.find(notice.stage)->closes);
}

}  // namespace readback::outreach
