#include "switchboard/texts.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/text.hpp"
#include "engine/conclusion.hpp"
#include "engine/hearing.hpp"

namespace readback {
namespace {

// Stands among the jobs that a number has opted out of.
constexpr const char* texts_opt_out = "texts";
constexpr Duration text_lifetime = 1h;
constexpr int unsubscribed_code = 21610;

bool may_believe_they_confirmed(const Json& attempt) {
  const auto result = attempt["result"].get<Result>();
  if (result == Result::acknowledged || result == Result::not_named) return false;
  const bool committed = std::ranges::any_of(member(attempt["reading"], "evidence"), [](const Json& quote) {
    return quote["role"] == Json(Role::commitment);
  });
  return attempt["told_recorded"] == true ||
         (result == Result::unconfirmed &&
          (committed || member(attempt["claim"], "outcome") == Json(Outcome::yes)));
}

// The record's case is still as it was before the call.
std::optional<TextKind> text_for(const Board& board, const std::string& case_id, const Entry& entry) {
  const Json& data = entry.data;
  if (entry.type == record_type::second_look)
    return data["result"] == Json(Agreement::contradicted) ? std::optional(TextKind::not_recorded)
                                                           : std::nullopt;

  const Intent intent = board.parts.casework.intents.get(data["intent"]);
  const bool needed = !cases_in_need(board.parts, intent).empty();
  const auto result = data["result"].get<Result>();
  if (may_believe_they_confirmed(data)) return needed ? TextKind::not_recorded : TextKind::too_late;
  if (result == Result::acknowledged && !needed && case_id == intent.covers.front().case_id)
    return TextKind::too_late;
  const bool missed = result == Result::no_answer || result == Result::busy || result == Result::voicemail;
  return missed && board.settings().texts == Texting::all ? std::optional(TextKind::tried) : std::nullopt;
}

bool may_text(const Board& board, const Intent& intent, TextKind kind) {
  const EngineParts& parts = board.parts;
  const Contacts contacts(parts.database);
  return parts.guards().may_contact(intent, parts.policy_for(intent), board.now()) &&
         std::ranges::count(contacts.opt_outs(contacts.number(intent.contact)), texts_opt_out) == 0 &&
         (kind != TextKind::tried || !cases_in_need(parts, intent).empty());
}

ChoreResult after_sending(const Board& board, const Intent& intent, TextKind kind, const TwilioReply& reply) {
  using Fate = ChoreResult::Fate;
  const EngineParts& parts = board.parts;
  if (reply.code() == unsubscribed_code) {
    return {.apply = [&parts, intent] {
      Contacts(parts.database).opt_out(intent.contact, texts_opt_out, parts.clock.now());
    }};
  }
  if (!reply.http.succeeded()) {
    // Like a call, a text that may have gone is not sent again.
    const bool unsent = !reply.http.may_have_arrived || reply.status() == 429;
    return {unsent ? Fate::try_again : Fate::hopeless,
            reply.told("did not take the text for " + intent.person)};
  }
  return {.apply = [&parts, intent, kind] {
    for (const Cover& cover : intent.covers) {
      parts.casework.record(
          cover.case_id,
          {.type = text_record, .data = {{"intent", intent.id}, {"person", intent.person}, {"kind", kind}}});
    }
  }};
}

std::string text_to(const Board& board, const Person& person, std::string_view name) {
  return courtesy(begin_script(person.locale, person.caller.value_or(board.house.caller), person.name), name);
}

void send_text(const Board& board, const Chore& chore, Courier::Done done) {
  const EngineParts& parts = board.parts;
  const Intent intent = parts.casework.intents.get(chore.payload.at("intent"));
  const auto kind = chore.payload.at("kind").get<TextKind>();
  if (board.now() - chore.created_at > text_lifetime || !may_text(board, intent, kind)) return done({});
  parts.carriers.twilio()->send_text(
      Contacts(parts.database).number(intent.contact),
      text_to(board, *parts.person_of(intent), fmt::format("text_{}", name_of(kind))),
      [&board, intent, kind, done = std::move(done)](const TwilioReply& reply) {
        done(after_sending(board, intent, kind, reply));
      });
}

bool says_stop(const Board& board, const Webhook& webhook) {
  // The whole text, or "stop the deploy" would take somebody off call.
  static const RE2 keywords(
      " (please )?(stop( ?all| texting( me)?)?|unsubscribe|cancel|end|quit|revoke|"
      "opt ?out|arr[eê]t|baja|alto)( please| merci| svp| por favor)? ");
  const std::string body = one_line(webhook["Body"], 1'600);
  const std::string words = plain_words(body);
  return webhook["OptOutType"] == "STOP" || RE2::FullMatch(words, keywords) ||
         board.parts.judge.read({}, {{Speaker::user, body}}).opt_out;
}

}  // namespace

void send_texts(const Board& board, Courier& courier) {
  courier.handle(text_chore, [&board](const Chore& chore, Courier::Done done) {
    send_text(board, chore, std::move(done));
  });
  board.parts.casework.observe(
      [&board](const std::string& case_id, std::int64_t /*seq*/, const Entry& entry) {
        if (entry.type != record_type::attempt && entry.type != record_type::second_look) return;
        const auto kind =
            board.settings().texts == Texting::none ? std::nullopt : text_for(board, case_id, entry);
        const Json text{{"intent", entry.data["intent"]}, {"kind", kind}};
        // One call may cover several cases.
        if (kind && board.log().note_once(to_line(text), board.now()))
          board.parts.casework.outbox.add(text_chore, case_id, text, board.now());
      });
}

HttpResponse take_text(const Board& board, const Webhook& webhook) {
  const EngineParts& parts = board.parts;
  const auto number = PhoneNumber::parse(webhook["From"]);
  const auto person = number ? parts.casework.holder_of(*number) : std::nullopt;
  const std::string sid = webhook["MessageSid"];
  if (!person || !is_sid(sid) || !board.log().note_once(sid, board.now())) return twiml_to_text("");

  Contacts contacts(parts.database);
  const ContactId contact = contacts.pin(*number);
  if (says_stop(board, webhook)) {
    contacts.opt_out(contact, texts_opt_out, board.now());
    for (const std::string& job : parts.casework.job_names()) contacts.opt_out(contact, job, board.now());
    parts.casework.tell("", opt_out_notice(person->id));
    return twiml_to_text("");
  }
  // Once an hour, or two machines would answer each other for ever.
  const std::string this_hour = fmt::format("reply {} {}", contact, board.now().time_since_epoch() / 1h);
  const bool replies = board.settings().texts != Texting::none && !parts.people.must_not_call(*number) &&
                       contacts.opt_outs(*number).empty() && board.log().note_once(this_hour, board.now());
  return twiml_to_text(replies ? text_to(board, *person, "text_reply") : "");
}

}  // namespace readback
