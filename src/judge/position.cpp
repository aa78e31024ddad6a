#include "judge/position.hpp"

#include "judge/clauses.hpp"

namespace readback {
namespace {

bool asks_question(const Exchange* exchange) {
  return exchange != nullptr &&
         exchange->reply.families.meets(
             {Family::question, Family::question_mark, Family::unheard, Family::confused, Family::checking});
}

}  // namespace

Topic Position::topic_of(const Exchange& exchange) const {
  // "You won't be there, is that right?" A check that restates no yes is a check of whatever they said.
  const Prompt& prompt = exchange.prompt;
  const bool checks_only =
      prompt.topic == Topic::main && prompt.reads_back && !prompt.restates && !prompt.asks_main;
  if (checks_only && stand_ != Stand::none && stand_ != Stand::agreed) return Topic::other;
  const bool still_open = reply_.topic == Topic::main && asks_question(reply_.exchange);
  const bool is_clear_yes = exchange.reply.families.meets({Family::affirm, Family::agree});
  return exchange.prompt.topic == Topic::none && still_open && is_clear_yes ? Topic::main
                                                                            : exchange.prompt.topic;
}

void Position::start_reply(const Exchange& exchange, Topic topic) {
  reply_ = {.exchange = &exchange, .topic = topic, .follows_question = asks_question(reply_.exchange)};
  asked_ = asked_ || reply_.is_about_ask();
  // An agent that goes on to put the question has not taken the earlier murmur for an answer.
  const bool asks_afresh = exchange.prompt.asks_main && !exchange.prompt.reads_back;
  if (!asks_afresh || stand_ != Stand::agreed) return;
  if (cause_->is(families::bare_yes) || (!prompted_ && ask_ == Ask::receipt)) reopen();
}

void Position::finish_reply() {
  if (reply_.topic == Topic::none && !reply_.took_stand && !reply_.corrected && !reply_.follows_question) {
    if (const Phrase* words = find_afterthought(reply_.exchange->reply, ask_)) shake(*words);
  }
  // A no that nothing explained or corrected is the answer.
  const bool ends_in_no = shaken_by_ != nullptr && shaken_by_->family == Family::deny && reply_.said_no;
  if (ends_in_no && reply_.topic == Topic::main && !reply_.exchange->prompt.reads_back) {
    take(Stand::declined, *shaken_by_);
  }
}

void Position::take(Stand stand, const Phrase& phrase) {
  stand_ = stand;
  cause_ = &phrase;
  shaken_by_ = nullptr;
  reply_.took_stand = true;
  // "No, I'll take it" and "Sorry? Oh, I'll take it" are commitments.
  const bool binds = stand != Stand::agreed && !phrase.is({Family::deny, Family::unheard, Family::confused});
  if (binds) reply_.bound_by = phrase.family;
}

void Position::agree_by(const Phrase& phrase) {
  if (reply_.bound_by) return;
  // The fullest words make the best quote.
  const bool has_better = stand_ == Stand::agreed && cause_->family <= phrase.family;
  if (stand_ != Stand::agreed) prompted_ = reply_.topic == Topic::main;
  take(Stand::agreed, has_better ? *cause_ : phrase);
  reply_.said_no = reply_.said_not = false;
}

void Position::shake(const Phrase& phrase) {
  if (stand_ == Stand::agreed && (shaken_by_ == nullptr || phrase.family == Family::deny)) {
    shaken_by_ = &phrase;
  }
}

void Position::steady() {
  if (reply_.bound_by || shaken_by_ == nullptr) return;
  shaken_by_ = nullptr;
  reply_.corrected = true;
}

void Position::reopen() {
  stand_ = Stand::none;
  cause_ = shaken_by_ = nullptr;
}

bool Position::answers_ask(const Phrase& yes) const {
  if (yes.is({Family::commit, Family::keep})) {
    if (reply_.topic == Topic::identity) return ask_ == Ask::ownership;
    return ask_ != Ask::receipt || (asked_ && reply_.topic != Topic::other);
  }
  if (!reply_.is_about_ask() || reply_.said_no || (reply_.said_not && yes.is(families::bare_yes))) {
    return false;
  }
  if (yes.words[0].keyed) return true;
  // Only a commitment in full lifts an earlier condition or cancellation.
  if (cause_ != nullptr && cause_->is({Family::condition, Family::cancel}) && !reply_.took_stand) {
    return false;
  }
  if (yes.family != Family::assent || stand() == Stand::none || stand() == Stand::agreed) return true;
  return shaken_by_ == nullptr && !reply_.took_stand && !reply_.exchange->prompt.reads_back;
}

void Position::hear_yes(const Phrase& phrase) {
  if (phrase.questioned) {
    if (phrase.family == Family::commit) shake(phrase);
  } else if (!answers_ask(phrase)) {
    if (phrase.is({Family::affirm, Family::agree}) && !reply_.said_no) hear_yes_to_other_question(phrase);
  } else if (!phrase.is(families::bare_yes) || !is_garbled(phrase)) {
    agree_by(phrase);
  } else if (stand_ == Stand::none) {
    stand_ = Stand::doubtful;
    cause_ = &phrase;
  }
}

void Position::hear_yes_to_other_question(const Phrase& phrase) {
  if (reply_.took_stand) return;
  switch (reply_.topic) {
    case Topic::change:
      return take(Stand::reschedule, phrase);
    case Topic::call_later:
      return take(Stand::callback, phrase);
    case Topic::release:
    case Topic::negative:
      take(reply_.topic == Topic::release ? Stand::declined : Stand::doubtful, phrase);
      // It may yet go on to contradict the agent: "Yes, I'll take it."
      return reply_.bound_by.reset();
    default:
      return;
  }
}

void Position::hear_no(const Phrase& phrase) {
  if (phrase.questioned) return;
  const bool starts_clause = after(phrase).is(families::loose_words);
  if (stand_ == Stand::agreed) {
    // "Entendido, no estaremos en casa."
    if (cause_->negated_by_no && starts_clause) return hear_negator(phrase);
    // After the close, "no, that's all" answers nothing.
    const bool is_idle = reply_.topic == Topic::none ? leads_to_remark(phrase) && shaken_by_ == nullptr
                                                     : !reply_.is_about_ask() && reply_.topic != Topic::eta;
    if (reply_.took_stand || !is_idle) shake(phrase);
  } else if (stand_ == Stand::reschedule) {
    if (reply_.topic == Topic::change) take(Stand::declined, phrase);
  } else if (reply_.is_about_ask()) {
    const bool explains_doubt = stand_ == Stand::doubtful && starts_clause;
    const bool is_settled = reply_.took_stand && cause_->family != Family::sarcasm;
    if (!explains_doubt && !is_settled) {
      take(ask_ == Ask::receipt ? Stand::doubtful : Stand::declined, phrase);
    }
  }
  reply_.said_no = true;
}

void Position::hear_refusal(const Phrase& phrase) {
  const bool is_obstacle = phrase.family == Family::obstacle;
  // "I'll take it, but I have no laptop here, so forty minutes."
  if (is_obstacle && ask_ == Ask::ownership && stand_ == Stand::agreed) return shake(phrase);
  // "If I get access, and otherwise I can't."
  if (before(phrase).family == Family::condition) return;

  // "Call me back, I can't talk" and "another day, I can't do that one" refuse nothing more.
  const bool is_cancellation = phrase.family == Family::cancel;
  const bool explains_callback = stand_ == Stand::callback && (reply_.took_stand || is_obstacle);
  const bool explains_wish = stand_ == Stand::reschedule && (reply_.took_stand || !is_cancellation);
  if (explains_callback || explains_wish) {
    reply_.bound_by = phrase.family;
    return;
  }
  const bool is_remark = is_obstacle && ask_ != Ask::ownership && stand_ != Stand::declined;
  take(is_remark || (phrase.questioned && !is_cancellation) ? Stand::doubtful : Stand::declined, phrase);
}

// Returns whether the doubt is about something other than the yes, and so has been dealt with.
bool Position::hear_doubt_after_yes(const Phrase& phrase) {
  if (phrase.family == Family::condition && phrase.questioned && !reply_.took_stand) return true;
  const bool is_settled = ask_ == Ask::receipt || (!reply_.took_stand && phrase.family == Family::condition);
  if (is_settled && (is_about_plans(phrase) || (reply_.digressed && phrase.family == Family::hedge))) {
    reply_.digressed = true;
    return true;
  }
  // What somebody else said governs the words after it: "I'll be there. My son says he'll drive."
  const bool has_own_words = after(phrase, families::function_words)
                                 .is({Family::unknown, Family::when, Family::topic, Family::aside});
  if (phrase.family == Family::reported && ask_ != Ask::ownership && cause_->family == Family::commit &&
      has_own_words) {
    return true;
  }
  if (reply_.took_stand || (reply_.topic != Topic::other && reply_.topic != Topic::eta)) return false;
  if (phrase.is({Family::unheard, Family::confused, Family::checking})) {
    shake(phrase);
    return true;
  }
  // A hedge on the number spoils this reply's number, and not the commitment before it.
  if (reply_.topic == Topic::eta && phrase.family == Family::hedge) {
    reply_.bound_by = phrase.family;
    shake(phrase);
    return true;
  }
  // "Will you need a ride?" "Maybe."
  const bool is_whole_answer =
      before(phrase, {Family::filler, Family::deny, Family::plan}).family == Family::edge &&
      !after(phrase, families::function_words).is(families::any_yes | Families{Family::topic});
  return ask_ != Ask::ownership && is_whole_answer && phrase.is({Family::hedge, Family::condition});
}

void Position::hear_doubt(const Phrase& phrase) {
  if (stand_ == Stand::agreed && hear_doubt_after_yes(phrase)) return;
  const bool is_conditional = reply_.bound_by == Family::condition;
  // Before the ask, a doubt cannot be about it.
  const bool is_open = asked_ && (stand_ == Stand::none || stand_ == Stand::doubtful);
  if (stand_ == Stand::agreed || (is_open && !is_conditional)) take(Stand::doubtful, phrase);
  if (phrase.is({Family::unheard, Family::confused})) {
    reply_.said_no = true;
  } else if (!is_conditional) {
    reply_.bound_by = phrase.family;
  }
}

void Position::hear_negator(const Phrase& phrase) {
  // "Stop calling, I don't want these reminders."
  if (reply_.digressed) return;
  const bool negates_ask =
      after(phrase, families::function_words | Families{Family::filler}).family == Family::topic;
  if (phrase.questioned && !negates_ask) return;
  if (stand_ != Stand::agreed) {
    reply_.said_not = true;
  } else if (negates_ask || (before(phrase).family == Family::commit && !is_digression(phrase))) {
    take(Stand::doubtful, phrase);
  } else if (!is_digression(phrase) || (cause_->is(families::bare_yes) && reply_.took_stand)) {
    if (reply_.took_stand || reply_.topic != Topic::other) shake(phrase);
  }
}

// "Wait", "but", "scratch that": whatever follows decides.
void Position::hear_turn(const Phrase& phrase) {
  reply_.said_no = reply_.said_not = false;
  if (phrase.family == Family::retract) {
    if (stand_ == Stand::callback || stand_ == Stand::declined) reply_.took_stand = false;
    return shake(phrase);
  }
  const bool may_digress = phrase.family == Family::pause ? reply_.corrected : ask_ == Ask::receipt;
  const bool is_in_question = phrase.questioned && phrase.words.size() == 1;
  if (reply_.digressed && phrase.family == Family::contrast) return;
  if (!leads_to_remark(phrase) && !is_in_question && !(may_digress && is_digression(phrase))) shake(phrase);
}

void Position::hear(const Phrase& phrase) {
  // A new turn is a new thought: it no longer goes on with a digression, or answers a side question.
  const Phrase& previous = before(phrase);
  if (previous.family != Family::edge && previous.words.back().turn != phrase.words[0].turn) {
    reply_.digressed = false;
    if (stand_ == Stand::agreed && !reply_.is_about_ask() && reply_.topic != Topic::eta) {
      reply_.topic = Topic::none;
    }
  }
  if (reply_.bound_by && releases(phrase, *reply_.bound_by, ask_)) reply_.bound_by.reset();
  if (phrase.is(families::any_yes)) return hear_yes(phrase);
  if (phrase.is(families::refusals)) return hear_refusal(phrase);
  if (phrase.is(families::doubts)) return hear_doubt(phrase);
  switch (phrase.family) {
    case Family::deny:
      return hear_no(phrase);
    case Family::negator:
      return hear_negator(phrase);
    case Family::reschedule:
      return take(Stand::reschedule, phrase);
    case Family::callback:
      return take(Stand::callback, phrase);
    case Family::retract:
    case Family::pause:
    case Family::contrast:
      return hear_turn(phrase);
    case Family::no_offers:
    case Family::opt_out:
      reply_.digressed = true;
      return;
    case Family::resume:
      reply_.said_not = false;
      reply_.said_no = reply_.said_no && stand_ == Stand::declined;
      return;
    default:
      return;
  }
}

}  // namespace readback
