#include "engine/conclusion.hpp"

#include <algorithm>

#include "engine/carrier_choice.hpp"
#include "engine/hearing.hpp"
#include "engine/second_look.hpp"

namespace readback {

std::vector<std::string> cases_in_need(const EngineParts& parts, const Intent& intent) {
  const Job& job = parts.casework.job_named(intent.job);
  std::vector<std::string> ids;
  for (const Cover& cover : intent.covers) {
    if (job.needs_calls(parts.casework.get(cover.case_id))) ids.push_back(cover.case_id);
  }
  return ids;
}

bool take_report(const EngineParts& parts, Intent& intent, const Report& report) {
  const Instant now = parts.clock.now();
  intent.lease_owner.reset();
  ++intent.fence;
  auto conclusion =
      advance(intent, report, parts.limits_of(intent), !cases_in_need(parts, intent).empty(), now);
  const auto* setback = std::get_if<report::Setback>(&report.news);
  if (setback != nullptr && intent.setbacks == 1 && intent.call_id.empty() && !conclusion) {
    parts.casework.record(
        intent.covers.front().case_id,
        {.type = delayed_record,
         .data = {{"intent", intent.id}, {"reason", parts.people.mask().apply(setback->reason)}}});
  }
  const bool told = conclusion.has_value();
  conclude(parts, intent, std::move(conclusion));
  parts.casework.intents.hurry_if_asked(intent.id, now);
  return told;
}

void conclude(const EngineParts& parts, const Intent& intent, std::optional<Conclusion> conclusion) {
  Casework& casework = parts.casework;
  casework.intents.save(intent);
  if (!conclusion) return;
  if (!intent.due_at) parts.carriers.at(intent.carrier).complete(intent.id, conclusion->call);

  const Instant now = parts.clock.now();
  const event::Fault fault = conclusion->fault;
  const Duration took =
      std::clamp<Duration>(now - intent.created_at, 0s, parts.limits_of(intent).call_timeout);
  Attempt attempt = hear(intent, *std::move(conclusion), parts.judge, parts.people.mask());
  if (attempt.reading.opt_out) Contacts(parts.database).opt_out(intent.contact, intent.job, now);

  const std::vector<bool> named = which_were_named(intent.covers, attempt);
  std::vector<std::int64_t> acknowledgements;
  for (std::size_t index = 0; index < intent.covers.size(); ++index) {
    Case work = casework.get(intent.covers[index].case_id);
    attempt.step = intent.covers[index].step;
    attempt.named = named[index];
    const Finding finding = weigh(attempt);
    const std::int64_t seq = casework.record(work.id, attempt_entry(attempt, finding, intent.name));
    if (finding.result == Result::acknowledged) acknowledgements.push_back(seq);
    for (const Notice& notice : notices_about(attempt, finding.result)) casework.tell(work.id, notice);

    event::Attempted event{attempt, finding.result, fault, took};
    if (!attempt.late && !intent.rang_back) {
      if (attempt.reach == Reach::never_rang) {
        event.fault = note_failure(
            work, {intent.carrier, intent.person, attempt.trouble, fault == event::Fault::whole_carrier},
            fault, intent.has_fallback);
      } else {
        // The person may have been rung, so only whoever comes next is spared a carrier that gives no
        // answers.
        if (attempt.reach == Reach::unknown && intent.call_id.empty() && intent.has_fallback)
          note_failure(work, {intent.carrier, intent.person, attempt.trouble, true}, fault, true);
        forget_failures(work, intent.person);
      }
    }
    casework.deliver(work, event);
  }
  if (!acknowledgements.empty()) ask_for_second_look(casework, intent, acknowledgements, now);
}

}  // namespace readback
