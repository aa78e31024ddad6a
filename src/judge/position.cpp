#include "judge/position.hpp"

#include <algorithm>

namespace readback {
namespace {


// The words after which a yes counts again in the same reply.
Families releases(Family binder) {
  switch (binder) {
    case Family::condition:
    case Family::instruction:
    case Family::sarcasm:
      return {Family::retract};
    case Family::hedge:
    case Family::callback:
        case Family::reschedule: 
    case Family::when: return {Family::retract, Family::pause, Family::contrast, Family::deny};
    case Family::checking: return {Family::affirm, Family::retract, Family::resume};
 case Family::side_talk: return {Family::retract, Family::pause, Family::resume, Family::apology};
 
    default:
      return {Family::retract, Family::pause, Family::contrast, Family::resume};
  }
}

// "Maybe the router died. Yes, I'll take it": a full answer, set apart from a doubt about something else.
bool starts_afresh(const Phrase& phrase, Family binder) {
 if (binder == Family::checking) return phrase.family == Family::assent && after(phrase).is(families::any_yes);
  if (binder != Family::hedge && binder != Family::side_talk) return false;
  const bool stands_apart = before(phrase, families::function_words | Families{Family::filler, Family::resume}).family == Family::unknown;
  const bool is_full = after(phrase).family == Family::commit || before(phrase).family == Family::resume;
  return phrase.family == Family::affirm && stands_apart && is_full;
}

// Whether the clause after `phrase` has a subject of its own, and no word that bears on the ask.
bool opens_digression(const Phrase& phrase) {
  constexpr Families neutral = families::function_words | Families{Family::filler, Family::negator, Family::deny, Family::roughly, Family::within};
  // In French the verb comes first: "je serai pas là".
  const bool follows_verb = before(phrase).family == Family::unknown && after(phrase, neutral).family == Family::edge;
  const Phrase& first_content = follows_verb ? before(phrase) : after(phrase, neutral);
  const Phrase& past_clause = after(phrase, neutral | Families{Family::unknown, Family::echo});
  return first_content.is({Family::unknown, Family::echo, Family::aside}) &&
         past_clause.family != Family::topic;
}

// "I think we'll eat out", "I'll probably do the laundry".
bool is_about_plans(const Phrase& doubt) {
 constexpr Families plans{Family::plan, Family::aside};
  return doubt.is({Family::hedge, Family::condition}) && (before(doubt, families::links | families::content).is(plans) || after(doubt).is(plans)) && opens_digression(doubt);
}

// A bare yes that runs on into unknown words may be the start of anything, and one that runs into a hello
// only answers the phone.
bool is_garbled(const Phrase& yes) {
  constexpr Families harmless = families::function_words | families::bare_yes |
                                Families{Family::echo,    Family::topic,  Family::filler,  Family::resume,
                                         Family::apology, Family::within, Family::roughly, Family::when};
  const Phrase& next = after(yes, harmless);
  if (next.is({Family::greeting, Family::pickup, Family::identity, Family::introduction})) return true;
  if (next.family != Family::unknown || next.questioned) return false;
  // Unless the same clause, with no word of the ask in it, leads to when they will be ready.
  constexpr Families chatter = families::function_words | Families{Family::unknown, Family::filler, Family::resume,
                                                                   Family::contrast, Family::roughly, Family::aside};
  return yes.family != Family::affirm || after(next, chatter).family != Family::ready;
}

// Whoever speaks up unasked, in unknown words that are no farewell, may be taking their answer back.
const Phrase* find_afterthought(const Reply& reply) {
  const auto is_unknown = [](const Phrase& phrase) { return phrase.family == Family::unknown && !phrase.questioned; };
  const bool is_polite = reply.families.meets(families::any_yes | Families{Family::thanks, Family::aside});
  const int fewest_words = reply.families.meets({Family::apology, Family::when}) ? 1 : 2;
  if (std::ranges::count_if(reply.phrases, is_unknown) < fewest_words + (is_polite ? 3 : 0)) return nullptr;
  return &*std::ranges::find_if(reply.phrases, is_unknown);
}

}  // namespace

void Position::start_reply(const Exchange& exchange, Topic topic) {
  exchange_ = &exchange;
  topic_ = topic;
  bound_by_.reset();
  said_no_ = said_not_ = stand_is_new_ = opted_out_ = false;
  // An agent that goes on to put the question has not taken the earlier murmur for an answer.
  const bool asks_afresh = exchange.prompt.asks_main && !exchange.prompt.reads_back;
  if (asks_afresh && stand_ == Stand::agreed &&
      (cause_->is(families::bare_yes) || (!prompted_ && ask_ == Ask::receipt))) {
    reopen();
  }
  asked_ = asked_ || topic == Topic::main || topic == Topic::implied;
}

void Position::finish_reply() {
  if (topic_ == Topic::none && !stand_is_new_) {
    if (const Phrase* words = find_afterthought(exchange_->reply)) shake(*words);
  }
  // A no that nothing explained or corrected is the answer.
  const bool last_word_is_no = shaken_by_ != nullptr && shaken_by_->family == Family::deny && said_no_;
  if (last_word_is_no && topic_ == Topic::main && !exchange_->prompt.reads_back)
    take(Stand::declined, *shaken_by_);
}

void Position::take(Stand stand, const Phrase& phrase) {
  stand_ = stand;
  cause_ = &phrase;
  shaken_by_ = nullptr;
  stand_is_new_ = true;
  // "No, I'll take it" and "Sorry? Oh, I'll take it" are commitments.
  if (stand != Stand::agreed && !phrase.is({Family::deny, Family::unheard, Family::confused})) bound_by_ = phrase.family;
}

void Position::reopen() {
  stand_ = Stand::none;
  cause_ = shaken_by_ = nullptr;
}

void Position::shake(const Phrase& phrase) {
  if (stand_ == Stand::agreed && (shaken_by_ == nullptr || phrase.family == Family::deny))
    shaken_by_ = &phrase;
}

void Position::agree_by(const Phrase& phrase) {
  if (bound_by_) return;
  // The fullest words make the best quote.
  const bool has_better = stand_ == Stand::agreed && cause_->family <= phrase.family;
  if (stand_ != Stand::agreed) prompted_ = topic_ == Topic::main;
  take(Stand::agreed, has_better ? *cause_ : phrase);
  said_no_ = said_not_ = false;
}

bool Position::answers_ask(const Phrase& phrase) const {
  if (phrase.is({Family::commit, Family::keep})) {
    if (ask_ == Ask::receipt) return asked_ && topic_ != Topic::other && topic_ != Topic::identity;
    return topic_ != Topic::identity || ask_ == Ask::ownership;
  }
  if (said_no_ || (topic_ != Topic::main && topic_ != Topic::implied)) return false;
  if (said_not_ && phrase.is(families::bare_yes)) return false;
 const bool is_weak = phrase.family == Family::assent;
  if (is_weak && (is_shaken() || (stand_is_new_ && stand_ != Stand::agreed))) return false;
  // Only a commitment in full lifts a condition or a refusal.
  if (stand_ == Stand::doubtful && cause_->family == Family::condition) return false;
  return !is_weak || stand_ == Stand::none || stand_ == Stand::agreed || !exchange_->prompt.reads_back;
}

void Position::hear_yes(const Phrase& phrase) {
  if (phrase.questioned) {
    if (phrase.family == Family::commit) shake(phrase);
  } else if (answers_ask(phrase)) {
    if (!phrase.is(families::bare_yes) || !is_garbled(phrase)) {
      agree_by(phrase);
    } else if (stand_ == Stand::none) {
      stand_ = Stand::doubtful;
      cause_ = &phrase;
    }
  } else if (phrase.family == Family::affirm && !said_no_) {
    if (topic_ == Topic::release) take(Stand::declined, phrase);
    if (topic_ == Topic::change) take(Stand::reschedule, phrase);
    if (topic_ == Topic::call_later) take(Stand::callback, phrase);
    if (topic_ == Topic::negative) take(Stand::doubtful, phrase);
    // "Yes, I can" contradicts the agent.
    if (topic_ == Topic::negative || topic_ == Topic::release) bound_by_.reset();
  }
}

void Position::hear_no(const Phrase& phrase) {
  if (phrase.questioned) return;
  // "Entendido, no estaremos en casa".
  const bool negates_verb = stand_ == Stand::agreed && cause_->negated_by_no && cause_->family == Family::commit && after(phrase).is(families::loose_words);
  if (negates_verb) return hear_negator(phrase);
  const bool about_ask = topic_ == Topic::main || topic_ == Topic::implied;
  if (topic_ == Topic::change && stand_ == Stand::reschedule) {
    take(Stand::declined, phrase);
  } else if (stand_ == Stand::agreed) {
    if (about_ask || stand_is_new_ || topic_ == Topic::none || topic_ == Topic::eta) shake(phrase);
  } else if (about_ask && (!stand_is_new_ || stand_ == Stand::doubtful) && stand_ != Stand::reschedule) {
    const bool keeps_doubt = stand_is_new_ && cause_->family != Family::sarcasm;
    if (!keeps_doubt) take(ask_ == Ask::receipt ? Stand::doubtful : Stand::declined, phrase);
  }
  said_no_ = true;
}

void Position::hear_refusal(const Phrase& phrase) {
  // "I'll take it, but I have no laptop here, so forty minutes."
  if (phrase.family == Family::obstacle && ask_ == Ask::ownership && stand_ == Stand::agreed) return shake(phrase);
  // "If I get access, and otherwise I can't."
 if (before(phrase).family == Family::condition) return;
  const bool wants_more = stand_ == Stand::callback || stand_ == Stand::reschedule;
  const bool is_final = phrase.family == Family::cancel && !stand_is_new_;
  const bool is_remark =
      phrase.family == Family::obstacle && ask_ != Ask::ownership && stand_ != Stand::declined;
  if (wants_more && !is_final &&
      (stand_is_new_ || stand_ == Stand::reschedule || phrase.family == Family::obstacle)) {
    bound_by_ = phrase.family;
  } else {
    take(phrase.questioned && phrase.family != Family::cancel ? Stand::doubtful
         : is_remark                                          ? Stand::doubtful
                                                              : Stand::declined,
         phrase);
  }
}

void Position::hear_doubt(const Phrase& phrase) {
  const bool is_mishearing = phrase.is({Family::unheard, Family::confused});
  const bool about_follow_up =
      stand_ == Stand::agreed && !stand_is_new_ && (topic_ == Topic::other || topic_ == Topic::eta);
  if (about_follow_up && (is_mishearing || phrase.family == Family::checking)) return shake(phrase);
  if (about_follow_up && topic_ == Topic::eta && phrase.family == Family::hedge) {
    bound_by_ = phrase.family;
    return shake(phrase);
  }
  if (ask_ == Ask::receipt && stand_ == Stand::agreed && is_about_plans(phrase)) return;
  if (about_follow_up && ask_ != Ask::ownership && phrase.is({Family::hedge, Family::condition}) &&
      topic_ == Topic::other) {
    return;
  }
  if (stand_ == Stand::none || stand_ == Stand::agreed || stand_ == Stand::doubtful) {
    // Before the ask, a condition cannot be about it.
    if (asked_ || stand_ == Stand::agreed) take(Stand::doubtful, phrase);
  }
  if (is_mishearing) {
    said_no_ = true;
  } else if (bound_by_ != Family::condition) {
    bound_by_ = phrase.family;
  }
}

void Position::hear_negator(const Phrase& phrase) {
  // It goes on with the opt-out: "stop calling, I don't want these reminders".
  if (opted_out_) return;
  if (phrase.questioned && after(phrase, families::function_words).family != Family::topic) return;
  if (stand_ != Stand::agreed) {
    said_not_ = true;
  } else if (after(phrase, families::function_words | Families{Family::filler}).family == Family::topic ||
             (before(phrase).family == Family::commit && !opens_digression(phrase))) {
    take(Stand::doubtful, phrase);
  } else if (ask_ == Ask::ownership || cause_->is(families::bare_yes) || !opens_digression(phrase)) {
    if (stand_is_new_ || topic_ != Topic::other) shake(phrase);
  }
}

// "Wait", "but", "scratch that": whatever follows decides.
void Position::hear_turn(const Phrase& phrase) {
  said_no_ = said_not_ = false;
  if (phrase.family == Family::retract) {
    if (stand_ == Stand::callback || stand_ == Stand::declined) stand_is_new_ = false;
    return shake(phrase);
  }
  const Phrase& next = after(phrase, {Family::filler, Family::apology, Family::pause, Family::resume});
  const bool leads_to_remark =
      next.is({Family::aside, Family::opt_out, Family::question, Family::thanks, Family::ready});
  const bool digresses =
      ask_ == Ask::receipt && phrase.family == Family::contrast && opens_digression(phrase);
  if (!leads_to_remark && !digresses && !(phrase.questioned && phrase.words.size() == 1)) shake(phrase);
}

void Position::hear(const Phrase& phrase) {
  if (bound_by_ && (releases(*bound_by_).has(phrase.family) || starts_afresh(phrase, *bound_by_))) bound_by_.reset();
  switch (phrase.family) {
    case Family::commit:
    case Family::keep:
    case Family::agree:
    case Family::affirm:
    case Family::assent:
      return hear_yes(phrase);
    case Family::deny:
      return hear_no(phrase);
    case Family::cancel:
    case Family::decline:
    case Family::delegate:
    case Family::obstacle:
      return hear_refusal(phrase);
    case Family::unheard:
    case Family::confused:
    case Family::condition:
    case Family::instruction:
    case Family::reported:
    case Family::side_talk:
    case Family::sarcasm:
 case Family::unreachable:
 case Family::checking:
    case Family::hedge:
      return hear_doubt(phrase);
    case Family::negator: return hear_negator(phrase);
 case Family::opt_out: opted_out_ = true; return;
    case Family::retract:
    case Family::pause:
    case Family::contrast:
      return hear_turn(phrase);
    case Family::resume:
      said_not_ = false;
 said_no_ = said_no_ && stand_ == Stand::declined;
      return;
    case Family::reschedule:
      return take(Stand::reschedule, phrase);
    case Family::callback:
      return take(Stand::callback, phrase);
    default:
      return;
  }
}

}  // namespace readback
