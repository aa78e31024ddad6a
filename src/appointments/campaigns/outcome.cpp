#include "appointments/campaigns/outcome.hpp"

namespace readback {
namespace {

Progress agreement_to(CampaignKind kind, bool is_the_slot, bool has_appointment) {
  if (!is_the_slot) return has_appointment ? Progress::moved : Progress::booked;
  if (kind == CampaignKind::freed_slot) return Progress::accepted;
  return kind == CampaignKind::rescheduling ? Progress::kept : Progress::confirmed;
}

// A cancellation destroys something, so it needs all that a yes does.
CallOutcome refusal_of(CampaignKind kind, const Attempt& attempt) {
  if (!is_about_an_appointment(kind)) return {Progress::declined};
  const bool both_heard_it = attempt.claim && attempt.claim->outcome == Outcome::no;
  if (both_heard_it && attempt.reading.quotes(Role::identity) && !attempt.reading.opt_out)
    return {Progress::cancelled};
  return {Progress::review, Review::readers_differ};
}

CallOutcome doubt_in(CampaignKind kind, const Attempt& attempt) {
  const auto read = time_agreed(attempt.reading, attempt.terms);
  const bool claimed = attempt.claim && confirms(attempt.claim->outcome);
  const bool claims_cancellation =
      is_about_an_appointment(kind) && ((attempt.claim && attempt.claim->outcome == Outcome::no) ||
                                        (attempt.reading.opt_out && attempt.reading.quotes(Role::refusal)));
  if (claimed || confirms(attempt.reading.outcome) || claims_cancellation) {
    const auto& slot = attempt.terms.slot;
    return {Progress::review, Review::readers_differ, read,
            slot && (read == slot || (claimed && attempt.claim->at.value_or(*slot) == *slot))};
  }
  const bool wants_no_more = attempt.reading.opt_out ||
                             (kind == CampaignKind::freed_slot && attempt.reading.quotes(Role::no_offers));
  return {wants_no_more ? Progress::declined : Progress::unclear};
}

}  // namespace

CallOutcome outcome_of(CampaignKind kind, const Attempt& attempt, Result result, bool has_appointment) {
  switch (result) {
    case Result::acknowledged: {
      const auto agreed = time_agreed(attempt.reading, attempt.terms);
      return {.progress = agreement_to(kind, agreed == attempt.terms.slot, has_appointment),
              .agreed = agreed,
              .may_have_taken_slot = agreed == attempt.terms.slot};
    }
    case Result::declined:
      return refusal_of(kind, attempt);
    case Result::reschedule:
      return {Progress::wants_another_time};
    case Result::callback:
      return {Progress::call_later};
    case Result::wrong_person:
      return {Progress::wrong_person};
    case Result::voicemail:
      return {Progress::voicemail};
    case Result::unconfirmed:
    case Result::not_named:
      return doubt_in(kind, attempt);
    case Result::never_rang:
      return {Progress::to_call};
    case Result::unknown:
      return {Progress::unknown};
    default:
      return {Progress::no_answer};
  }
}

}  // namespace readback
