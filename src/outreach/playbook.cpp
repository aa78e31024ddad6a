#include "outreach/playbook.hpp"

#include <algorithm>

namespace readback::outreach {
namespace {

constexpr Duration pause_after_failure = 5min;
constexpr int most_failures = 3;

Reason reason_for(const CallEnd& call) {
  if (call.opted_out) return Reason::refused;
  switch (call.result) {
    case Result::declined:
      return Reason::refused;
    case Result::wrong_person:
      return Reason::wrong_number;
    case Result::callback:
      return Reason::call_later;
    case Result::voicemail:
      return Reason::voicemail;
    case Result::no_answer:
      return Reason::no_answer;
    case Result::busy:
    case Result::rejected:
      return Reason::busy;
    case Result::never_rang:
      return Reason::our_failure;
    case Result::unknown:
      return Reason::result_unknown;
    default:
      // Silence leaves a reviewer nothing to read.
      return call.spoke ? Reason::unconfirmed : Reason::no_answer;
  }
}

void note_contact(HouseholdNotice& notice, const CallEnd& call) {
  if (call.result == Result::never_rang) {
    notice.calls = std::max(notice.calls - 1, 0);
    if (notice.calls == 0 && notice.contact == Contact::rung) notice.contact = Contact::none;
  } else if (call.result == Result::voicemail) {
    notice.contact = std::max(notice.contact, Contact::voicemail);
  } else if (call.spoke && call.result != Result::unknown) {
    notice.contact = Contact::live;
  }
}

void wait_until(HouseholdNotice& notice, Instant due) {
  notice.rung = std::max(notice.rung, 0);
  notice.state = State::waiting;
  notice.due = due;
}

void climb(HouseholdNotice& notice, const Course& course, std::optional<Duration> delay) {
  notice.failures = 0;
  for (int rung = notice.rung + 1; rung < std::ssize(course.ladder); ++rung) {
    if (course.ladder[rung].number == Number::alternate && !course.has_alternate) continue;
    notice.rung = rung;
    wait_until(notice, course.now + delay.value_or(course.ladder[rung].after));
    return;
  }
  end_calls(notice, course);
}

// Our own failure costs the household no rung, unless it keeps happening to them alone.
void after_failure(HouseholdNotice& notice, event::Fault fault, const Course& course) {
  if (fault == event::Fault::rerouted) return wait_until(notice, notice.due);
  if (fault == event::Fault::whole_carrier) return wait_until(notice, course.now);
  if (fault == event::Fault::this_call || ++notice.failures >= most_failures)
    return climb(notice, course, {});
  wait_until(notice, course.now + pause_after_failure);
}

}  // namespace

void end_calls(HouseholdNotice& notice, const Course& course) {
  if (notice.state == State::calling && notice.reason == Reason::never_dialled)
    notice.reason = Reason::result_unknown;
  notice.state = course.leads_to_visits ? State::visit_prepared : State::not_reached;
}

void after_dial(HouseholdNotice& notice, const std::string& intent) {
  notice.state = State::calling;
  notice.intent = intent;
  notice.contact = std::max(notice.contact, Contact::rung);
  ++notice.calls;
}

void confirm(HouseholdNotice& notice, const std::string& intent, const std::string& quote) {
  if (!may_move(notice.state, State::confirmed)) return;
  notice.state = State::confirmed;
  notice.reason = Reason::none;
  notice.intent = intent;
  notice.evidence = quote;
  notice.by.clear();
}

void after_call(HouseholdNotice& notice, const CallEnd& call, const Course& course) {
  note_contact(notice, call);
  if (call.result == Result::acknowledged) return confirm(notice, call.intent, call.quote);
  const Reason reason = reason_for(call);
  const bool ends_calls = ends_calling(reason);
  const bool is_latest = call.intent == notice.intent;
  const bool is_awaited = is_latest && (notice.state == State::calling || notice.state == State::unknown);
  const bool stops_a_retry = notice.state == State::waiting && ends_calls;
  if (is_awaited || stops_a_retry || (is_latest && !is_settled(notice.state))) notice.reason = reason;
  if (!is_awaited && !stops_a_retry) return;

  // What the old number said is nothing to go by.
  if (notice.rung == before_first_rung && reason != Reason::refused) return wait_until(notice, course.now);
  if (ends_calls) return end_calls(notice, course);
  if (reason == Reason::our_failure) return after_failure(notice, call.fault, course);
  if (reason == Reason::unconfirmed) {
    notice.state = State::in_review;
  } else if (reason == Reason::result_unknown) {
    notice.state = State::unknown;
  } else {
    climb(notice, course, call.call_back_in);
  }
}

void after_contradiction(HouseholdNotice& notice, const std::string& intent, const Course& course) {
  if (notice.state != State::confirmed || notice.intent != intent) return;
  notice.reason = Reason::contradicted;
  notice.evidence.clear();
  notice.state = State::in_review;
  if (course.is_over) end_calls(notice, course);
}

}  // namespace readback::outreach
