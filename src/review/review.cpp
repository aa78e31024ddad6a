#include "review/review.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "review/checks/compliance.hpp"
#include "review/checks/evidence.hpp"
#include "review/checks/schema.hpp"
#include "review/checks/tied.hpp"
#include "review/checks/timing.hpp"

namespace readback::review {
namespace {

using Findings = std::vector<Finding>;
using Legs = std::span<const HeardLeg>;

constexpr double least_confidence = 0.8;

Question question_for(const CallRecord& call, const Rules& rules) {
  Question question{.name = call.name};
  if (call.called_at)
    question.now = cctz::civil_minute(to_local(*call.called_at, rules.zone.value_or(cctz::utc_time_zone())));
  // Which ask it is changes little about who answered, but a notice alone may be taken by another.
  const auto is_receipt = [](const auto& field) { return field.second.ask == Ask::receipt; };
  const bool only_receipts = !rules.ties.empty() && std::ranges::all_of(rules.ties, is_receipt);
  question.ask = only_receipts ? Ask::receipt : Ask::booking;
  return question;
}

Finding why_nobody_answered(const CallRecord& call, Legs legs) {
  const auto machine = std::ranges::find_if(legs, &HeardLeg::reached_a_machine);
  if (machine != legs.end()) {
    return {Flag::voicemail, Verdict::reject,
            fmt::format("A machine answered, at turn {}.",
                        machine->leg().first_turn + machine->turn_of(Role::machine).value())};
  }
  if (call.ending == Ending::voicemail)
    return {Flag::voicemail, Verdict::reject, "The carrier reports that a machine answered."};
  if (call.ending != Ending::completed)
    return {Flag::nobody_reached, Verdict::reject,
            fmt::format("Nobody was reached: the carrier reports {}.", name_of(call.ending))};
  const auto has_turns_of = [&](Speaker speaker) {
    return std::ranges::any_of(call.legs, [&](const Leg& leg) {
      return std::ranges::count(leg.turns, speaker, &Turn::speaker) > 0;
    });
  };
  if (has_turns_of(Speaker::unknown))
    return {Flag::no_transcript, Verdict::needs_human, "The transcript does not say who spoke."};
  return has_turns_of(Speaker::bot)
             ? Finding{Flag::nobody_reached, Verdict::reject, "Only the agent spoke."}
             : Finding{Flag::no_transcript, Verdict::needs_human, "There is no transcript to check."};
}

// False when there is no conversation to weigh the result against.
bool check_who_answered(const CallRecord& call, Legs legs, Findings& findings) {
  const bool anybody = std::ranges::any_of(legs, &HeardLeg::reached_a_person);
  if (call.ending == Ending::not_final) {
    findings.push_back(
        {Flag::not_final, Verdict::needs_human, "The call is not final, or has a status that is not known."});
  } else if (!anybody || call.ending == Ending::voicemail) {
    findings.push_back(why_nobody_answered(call, legs));
    return false;
  } else if (call.ending != Ending::completed) {
    findings.push_back({Flag::carrier_doubt, Verdict::needs_human,
                        fmt::format("Somebody spoke, but the carrier reports {}.", name_of(call.ending))});
  }
  if (anybody && std::ranges::none_of(legs, &HeardLeg::has_a_reply))
    findings.push_back({Flag::nobody_reached, Verdict::needs_human,
                        "Nobody spoke after the agent did, so it may have been a recording."});
  std::vector<bool> reached(call.recipient_results.size());
  for (const HeardLeg& leg : legs) {
    if (!reached.empty() && leg.reached_a_person()) reached[leg.leg().recipient] = true;
    if (const auto turn = leg.turn_of(Role::wrong_person))
      findings.push_back({Flag::wrong_person, Verdict::needs_human,
                          fmt::format("Somebody else answered, at turn {}.", leg.leg().first_turn + *turn)});
  }
  for (std::size_t recipient = 0; recipient < reached.size() && reached.size() > 1; ++recipient) {
    if (!reached[recipient]) {
      findings.push_back({Flag::nobody_reached, Verdict::needs_human,
                          fmt::format("Recipient {} was not reached.", recipient + 1)});
    } else if (call.recipient_results[recipient].empty()) {
      findings.push_back({Flag::no_result, Verdict::needs_human,
                          fmt::format("Recipient {} has no result to check.", recipient + 1)});
    }
  }
  return anybody;
}

void check_claim(const CallRecord& call, Findings& findings) {
  const auto doubt = [&](std::string reason) {
    findings.push_back({Flag::carrier_doubt, Verdict::needs_human, std::move(reason)});
  };
  const std::string& label = call.confidence_label;
  if (call.claimed == false) doubt("The carrier itself says that the task was not completed.");
  if (call.confidence && *call.confidence < least_confidence) {
    doubt(fmt::format("The carrier's own confidence is only {:.2f}.", *call.confidence));
  } else if (!label.empty() && label != "high") {
    doubt("The carrier's own confidence is not high.");
  } else if (call.format_has_claim && (!call.claimed || (!call.confidence && label.empty()))) {
    doubt("The carrier left out its claim or its confidence.");
  }
}

void report_evidence(const std::vector<Evidence>& all, Findings& findings) {
  bool checked_any = false;
  for (const Evidence& evidence : all) {
    checked_any = checked_any || evidence.status != Support::ignored;
    if (evidence.status == Support::supported || evidence.status == Support::ignored) continue;
    const bool is_contradicted = evidence.status == Support::contradicted;
    const bool needs_reading = evidence.status == Support::needs_reading;
    findings.push_back(
        {is_contradicted ? Flag::contradicted
         : needs_reading ? Flag::needs_reading
                         : Flag::unsupported,
         is_contradicted ? Verdict::reject : Verdict::needs_human,
         fmt::format(R"("{}"{} {}. {})", evidence.field,
                     evidence.recipient ? fmt::format(" of recipient {}", *evidence.recipient + 1) : "",
                     is_contradicted ? "is contradicted"
                     : needs_reading ? "needs reading"
                                     : "is unsupported",
                     evidence.reason)});
  }
  if (!checked_any)
    findings.push_back({Flag::no_result, Verdict::needs_human, "There is no result to check."});
}

Recorded what_was_recorded(const Review& review, std::size_t recipient) {
  bool any = false;
  bool denies = review.call.claimed == false && review.call.recipient_results.size() <= 1;
  for (const Evidence& evidence : review.evidence) {
    if (evidence.recipient.value_or(recipient) != recipient) continue;
    any = true;
    const auto meaning = evidence.value.is_number() ? std::nullopt : meaning_of(evidence.value, {});
    if (meaning && confirms(*meaning)) return Recorded::something;
    // "No, I need no reminder" is no refusal of the whole.
    denies = denies || (meaning && (review.evidence.size() == 1 || evidence.status != Support::supported ||
                                    *meaning != Outcome::no));
  }
  return denies ? Recorded::a_refusal : any ? Recorded::something : Recorded::nothing;
}

void check_conduct(Review& review, Legs legs, Findings& findings) {
  const std::string language = lowercase(review.call.locale.substr(0, 2));
  if (!language.empty() && language != "en" && language != "es" && language != "fr") {
    findings.push_back({Flag::other_language, Verdict::needs_human,
                        "Conduct is checked only in English, Spanish and French."});
    return;
  }
  for (const HeardLeg& leg : legs) {
    if (leg.size() > 0)
      check_compliance(leg, what_was_recorded(review, leg.leg().recipient), review.compliance, findings);
  }
}

void give_verdict(Review& review, Findings findings) {
  std::ranges::stable_sort(findings, std::greater(), &Finding::weight);
  review.verdict = findings.empty() ? Verdict::approve : findings.front().weight;
  for (Finding& finding : findings) {
    review.flags |= bit_of(finding.flag);
    if (review.reasons.empty() || review.reasons.back() != finding.reason)
      review.reasons.push_back(std::move(finding.reason));
  }
  if (findings.empty())
    review.reasons.emplace_back(
        "The transcript supports each field that was checked, and the agent kept to the rules.");
  if (review.timing && !review.timing->gaps.empty()) review.flags |= bit_of(Flag::gap);
  if (review.timing && !review.timing->overlaps.empty()) review.flags |= bit_of(Flag::overlap);
}

}  // namespace

Review review_call(CallRecord record, const Rules& rules, const Judge& judge,
                   const std::optional<Question>& asked) {
  Review review{.call = std::move(record)};
  CallRecord& call = review.call;
  const Question question = asked ? *asked : question_for(call, rules);
  std::vector<HeardLeg> legs;
  legs.reserve(call.legs.size());
  for (Leg& leg : call.legs) legs.emplace_back(leg, judge, question);

  Findings findings;
  review.evidence = gather_evidence(call, legs, rules, asked ? std::optional(Tie{asked->ask}) : std::nullopt);
  if (check_who_answered(call, legs, findings)) {
    report_evidence(review.evidence, findings);
    check_claim(call, findings);
  } else if (call.claimed == true) {
    findings.push_back(
        {findings.back().flag, findings.back().weight, "The carrier reports success all the same."});
  }
  if (auto finding = check_schema(call, rules)) findings.push_back(*std::move(finding));
  check_conduct(review, legs, findings);
  review.timing = measure_timing(legs);
  give_verdict(review, std::move(findings));

  call.id = redacted_id(call.id);
  call.result = call.schema = call.recipient_schema = nullptr;
  call.recipient_results.clear();
  return review;
}

}  // namespace readback::review
