#include "switchboard/erasure.hpp"

#include "carriers/twilio/call_log.hpp"
#include "engine/second_look.hpp"
#include "switchboard/texts.hpp"

namespace readback {

bool is_on_a_call(Casework& casework, ContactId contact, Instant now) {
  return std::ranges::any_of(casework.intents.latest_to(contact, Instant()), [&](const Intent& intent) {
    return intent.slot_until > now || (intent.due_at && !intent.unknown);
  });
}

Erased erase_words_of(const std::string& person, std::optional<ContactId> contact, Database& database,
                      Casework& casework, Recordings& recordings) {
  for (Intent& intent :
       contact ? casework.intents.latest_to(*contact, Instant(), INT32_MAX) : std::vector<Intent>()) {
    if (intent.person != person) continue;
    intent.due_at.reset();
    casework.intents.save(intent);
    TwilioLog(database).forget_words_of(intent.id);
    for (const Cover& cover : intent.covers) {
      for (const char* chore : {second_look_chore, text_chore})
        casework.outbox.remove_all(chore, cover.case_id, intent.id);
    }
  }
  return {casework.ledger.erase(person), recordings.delete_those_of(casework, person)};
}

}  // namespace readback
