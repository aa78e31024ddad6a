#include <fmt/format.h>

#include "engine/lease.hpp"
#include "engine/parts.hpp"

namespace readback {

Intent new_intent(const EngineParts& parts, const Case& work, int step, const Person& person,
                  const std::string& carrier) {
  return {.id = fmt::format("{}-s{}-{}-d{}", work.id, step, person.id, work.dials + 1),
          .job = work.job,
          .contact = Contacts(parts.database).pin(person.phone),
          .carrier = carrier,
          .account = parts.carriers.at(carrier).limits().account,
          .created_at = parts.clock.now(),
          .person = person.id,
          .name = person.name};
}

void write_request(const EngineParts& parts, Intent& intent, const std::vector<Case>& covered,
                   const Person& person) {
  const CallWords words = parts.casework.job_named(intent.job).write_call(covered, person);
  for (std::size_t index = 0; index < words.mentions.size(); ++index)
    intent.covers[index].mention = words.mentions[index];
  intent.terms = words.terms.value_or(intent.terms);
  intent.request =
      parts.carriers.at(intent.carrier).prepare(covered.front().id, intent.id, words.script, intent.terms);
}

void commit_intent(const EngineParts& parts, const Intent& intent, std::vector<Case>& covered,
                   const Person& person, const std::vector<PassedOver>& passed_over) {
  Casework& casework = parts.casework;
  casework.intents.add(intent);
  for (std::size_t index = 0; index < covered.size(); ++index) {
    Case& work = covered[index];
    casework.record(work.id, {.type = record_type::intent,
                              .data = {{"intent", intent.id},
                                       {"person", person.id},
                                       {"phone", person.phone.masked()},
                                       {"step", intent.covers[index].step},
                                       {"cases", covered.size()},
                                       {"carrier", intent.carrier},
                                       {"passed_over", passed_over},
                                       {"rang_back", intent.rang_back},
                                       {"terms", intent.terms}},
                              .personal = {{"name", person.name},
                                           {"request", index == 0 ? Json(intent.request) : Json()}},
                              .person = person.id});
    ++work.dials;
    casework.deliver(work, event::Dialled{intent.id, person.id, intent.rang_back});
  }
}

void lease_intent(const EngineParts& parts, Intent& intent, Round& round) {
  ++intent.fence;
  intent.lease_owner = parts.lease_owner;
  intent.due_at = round.now + lease_length;
  if (intent.errand == Errand::create) {
    // From this commit on the call may exist, whether or not we live to send the request.
    ++intent.open_sends;
    intent.charged_to = parts.run_id;
    intent.sent_at = round.now;
    intent.slot_until = round.now + parts.limits_of(intent).call_timeout;
  }
  round.to_send.push_back(intent);
}

CallTicket ticket_for(const EngineParts& parts, const Intent& intent) {
  CallTicket ticket{intent.id, intent.request, intent.call_id,
                    Contacts(parts.database).number(intent.contact),
                    intent.sent_at.value_or(intent.created_at)};
  if (intent.errand != Errand::poll || !intent.call_id.empty()) return ticket;
  for (const Intent& other : parts.casework.intents.latest_to(intent.contact, intent.created_at - 1h)) {
    if (other.id != intent.id && other.carrier == intent.carrier && other.charged_to)
      ticket.neighbours.push_back({other.call_id, *other.sent_at});
  }
  return ticket;
}

}  // namespace readback
