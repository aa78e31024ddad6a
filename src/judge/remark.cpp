#include "judge/remark.hpp"

#include <algorithm>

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
  const Conversation conversation(question, transcript, lexicon());
  const Exchange& last = conversation.exchanges().back();
  Position position(question.ask);
  position.start_reply(last, Topic::main);
  for (const Phrase& phrase : last.reply.spoken()) position.hear(phrase);
  position.finish_reply();

  const Families& said = last.reply.families;
  const bool keeps_their_own = question.slot_is_new && said.has(Family::keep);
  const bool stands_by_it = position.stand() == Stand::agreed && !keeps_their_own;
  // "Yes, tomorrow" and "yes, I'll tell her" are a yes to something else.
  const Families qualifiers =
      Families{Family::unknown, Family::absent, Family::household, Family::outsider, Family::reported} |
      (question.ask == Ask::booking ? Families{} : Families{Family::when});
  constexpr Families more_than_a_name = families::content | families::refusals | families::doubts |
                                        Families{Family::greeting, Family::negator, Family::when};
  std::vector<When> ruled_out;
  for (const Phrase& phrase : last.reply.spoken()) {
    if (phrase.family == Family::when && is_ruled_out(phrase))
      ruled_out.push_back(last.reply.times[phrase.when]);
  }
  return {
      .agrees = stands_by_it && !said.meets(qualifiers),
      .says_yes = said.meets({Family::affirm, Family::agree}),
      .says_no = said.has(Family::deny),
      .denies = (!stands_by_it && said.meets(families::refusals | Families{Family::deny, Family::retract})) ||
                keeps_their_own || (question.ask != Ask::booking && said.has(Family::when)),
      .cancels = said.has(Family::cancel),
      .will_come = said.meets({Family::commit, Family::keep}),
      .hesitates =
          said.meets(families::doubts | Families{Family::pause, Family::contrast, Family::retract,
                                                 Family::question_mark, Family::greeting, Family::pickup}),
      .wants_another = said.has(Family::reschedule),
      .asks_callback = said.has(Family::callback),
      .asks = said.meets({Family::question, Family::question_mark, Family::confused}),
      .is_brief = !said.meets(more_than_a_name),
      .says_name = std::ranges::count(last.said, symbol::name, &Token::kind) > 0,
      .from_screener = said.has(Family::screener),
      .from_household = said.has(Family::household),
      .from_another = said.meets(
          {Family::machine, Family::household, Family::outsider, Family::wrong_number, Family::absent}),
      .request = request_in(last, lexicon().requests(question.ask)),
      .times = last.reply.times,
      .ruled_out = std::move(ruled_out)};
}

}  // namespace readback
