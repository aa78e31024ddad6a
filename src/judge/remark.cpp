#include "judge/remark.hpp"

#include "judge/conversation.hpp"
#include "judge/judge.hpp"
#include "judge/lexicon.hpp"
#include "judge/position.hpp"

namespace readback {
namespace {

std::optional<Request> request_in(const Exchange& exchange, const Phrasebook<Request>& book) {
  for (Tokens rest = exchange.said; !rest.empty(); rest = rest.subspan(1)) {
    if (const Found<Request> found = book.find(rest); found.length > 0) return found.meaning;
  }
  return exchange.reply.families.has(Family::unheard) ? std::optional(Request::repeat) : std::nullopt;
}

}  // namespace

Remark Judge::last_remark(const Question& question, const Transcript& transcript) const {
  const Conversation conversation(question, transcript, *lexicon_);
  const Exchange& last = conversation.exchanges().back();
  Position position(question.ask);
  position.start_reply(last, Topic::main);
  for (const Phrase& phrase : last.reply.spoken()) position.hear(phrase);
  position.finish_reply();

  const Families& said = last.reply.families;
  const bool agrees = position.stand() == Stand::agreed;
  return {.agrees = agrees,
          .says_yes = said.meets({Family::affirm, Family::agree}),
          .denies = !agrees && said.meets(families::refusals | Families{Family::deny, Family::retract}),
          .asks = said.meets({Family::question, Family::question_mark, Family::confused}),
          .from_screener = said.has(Family::screener),
          .from_household = said.has(Family::household),
          .request = request_in(last, lexicon_->requests(question.ask))};
}

}  // namespace readback
