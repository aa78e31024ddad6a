#include "appointments/erasure.hpp"

#include <algorithm>

#include "appointments/campaigns/campaign_job.hpp"
#include "appointments/campaigns/follow_ups.hpp"
#include "carriers/twilio/call_log.hpp"
#include "engine/second_look.hpp"
#include "switchboard/texts.hpp"

namespace readback {
namespace {

void drop_calls(Runner& runner, Recipient& recipient) {
  Campaign campaign = *runner.store.find(recipient.campaign);
  if (recipient.status == Progress::to_call) runner.skip(campaign, recipient, Skip::no_phone);
  recipient.awaits_review = false;
  recipient.given_up = true;
  runner.store.save(recipient);
  if (recipient.case_id.empty()) return;
  runner.diary.book.release(recipient.case_id);
  for (const std::string& intent : runner.casework.intents.abandon(recipient.case_id))
    TwilioLog(runner.diary.database).forget_words_of(intent);
  for (const char* chore : {second_look_chore, text_chore})
    runner.casework.outbox.remove_all(chore, recipient.case_id);
}

}  // namespace

std::optional<Erased> erase_client(Runner& runner, Recordings& recordings, const People& people, ClientId id,
                                   const std::string& by) {
  Diary& diary = runner.diary;
  std::vector<Recipient> calls = runner.store.calls_to(id, INT32_MAX);
  const auto is_under_way = [&](const Recipient& recipient) {
    return recipient.status == Progress::calling ||
           runner.casework.intents.on_the_line(recipient.case_id, diary.now);
  };
  if (std::ranges::any_of(calls, is_under_way)) return std::nullopt;

  const std::optional<ContactId> contact = diary.clients.get(id).contact;
  Client nobody{.id = id};
  diary.clients.save(nobody);
  for (Appointment& appointment : diary.book.latest_of(id, INT32_MAX)) {
    appointment.reason.clear();
    appointment.cancelled = appointment.cancelled || appointment.from > diary.now;
    diary.book.save(appointment);
  }
  for (Recipient& recipient : calls) drop_calls(runner, recipient);
  tidy_follow_ups(runner);
  erase_words_of(trial_person_id_of(id), diary.practice.own_phone, diary.database, runner.casework,
                 recordings);
  const Erased erased =
      erase_words_of(person_id_of(id), contact, diary.database, runner.casework, recordings);
  if (contact && contact != diary.practice.own_phone &&
      people.holder_of(diary.contacts.number(*contact)) == nullptr)
    diary.contacts.forget_if_unused(*contact);
  runner.casework.record("", {.type = "client.erased", .data = {{"person", person_id_of(id)}, {"by", by}}});
  return erased;
}

}  // namespace readback
