#include "judge/judge.hpp"

#include <algorithm>

#include "base/settings.hpp"
#include "judge/answerer.hpp"
#include "judge/asks.hpp"
#include "judge/lexicon.hpp"

namespace readback {
namespace {

const Phrase* find_opt_out(Exchanges exchanges) {
  for (const Exchange& exchange : exchanges) {
    const bool offered =
        exchange.prompt.topic == Topic::stop_calling && !exchange.reply.families.has(Family::deny);
    if (!offered && !exchange.reply.families.has(Family::opt_out)) continue;
    for (const Phrase& phrase : exchange.reply.spoken()) {
      if (phrase.family == Family::opt_out || (offered && phrase.family == Family::affirm)) return &phrase;
    }
  }
  return nullptr;
}

Reading read_answer(const Hearing& hearing) {
  switch (hearing.question.ask) {
    case Ask::ownership:
      return read_ownership(hearing);
    case Ask::receipt:
      return read_receipt(hearing);
    case Ask::booking:
      return read_booking(hearing);
  }
  return {};
}

Reading read_recipient(const Question& question, const Transcript& transcript, const Lexicon& lexicon) {
  const Conversation conversation(question, transcript, lexicon);
  const Answerer answerer = find_answerer(question, conversation);
  if (answerer.kind == Answerer::Kind::machine) {
    return {.outcome = Outcome::voicemail,
            .reason = "A machine answered.",
            .evidence = {conversation.quote(answerer.evidence->words, Role::machine)}};
  }

  Reading reading{.outcome = Outcome::wrong_person};
  Role role = Role::wrong_person;
  if (answerer.kind == Answerer::Kind::someone_else) {
    reading.reason = "Someone other than the named person answered.";
  } else {
    reading = read_answer({question, conversation, answerer.exchanges});
    role = Role::identity;

    if (confirms(reading.outcome) && answerer.doubt != nullptr) {
      reading = {.reason = "Someone other than the named person may have answered.",
                 .evidence = {conversation.quote(clause_from(*answerer.doubt), Role::doubt)}};
    }
  }
  if (answerer.evidence != nullptr) {
    reading.evidence.insert(reading.evidence.begin(), conversation.quote(answerer.evidence->words, role));
  }
  if (const Phrase* opt_out = find_opt_out(conversation.exchanges())) {
    reading.opt_out = true;
    reading.evidence.push_back(conversation.quote(opt_out->words, Role::opt_out));
  }
  for (const Exchange& exchange : conversation.exchanges()) {
    if (!exchange.reply.families.has(Family::no_offers)) continue;
    reading.evidence.push_back(conversation.quote(
        std::ranges::find(exchange.reply.phrases, Family::no_offers, &Phrase::family)->words,
        Role::no_offers));
  }
  return reading;
}

}  // namespace

Judge::Judge(const Setting& settings)
    : own_(settings.members().empty() ? nullptr : std::make_shared<const Lexicon>(settings)) {}

const Lexicon& Judge::lexicon() const {
  if (own_) return *own_;
  static const Lexicon built_in;
  return built_in;
}

Reading Judge::read(const Question& question, const Transcript& transcript) const {
  Reading reading = read_recipient(question, transcript, lexicon());
  if (!confirms(reading.outcome) || std::ranges::count(transcript, Speaker::unknown, &Turn::speaker) == 0)
    return reading;

  // Words from an unknown speaker never confirm, but they may be the recipient taking it back.
  Transcript if_theirs = transcript;
  for (Turn& turn : if_theirs) turn.speaker = turn.speaker == Speaker::bot ? Speaker::bot : Speaker::user;
  const Outcome otherwise = read_recipient(question, if_theirs, lexicon()).outcome;
  if (otherwise != Outcome::no && otherwise != Outcome::callback && otherwise != Outcome::reschedule)
    return reading;
  return {.opt_out = reading.opt_out,
          .reason = "They agreed, but words from an unknown speaker may take that back.",
          .evidence = std::move(reading.evidence)};
}

std::optional<std::size_t> Judge::agent_claims_recorded(const Transcript& transcript) const {
  const Conversation conversation({}, transcript, lexicon());
  for (const Exchange& exchange : conversation.exchanges()) {
    if (exchange.prompt.claims_recorded_in_turn) return *exchange.prompt.claims_recorded_in_turn;
  }
  return std::nullopt;
}

}  // namespace readback
