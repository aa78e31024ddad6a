#include <utility>

#include "judge/asks.hpp"
#include "judge/offers.hpp"

namespace readback {
namespace {

class Booking {
 public:
  explicit Booking(const Hearing& hearing) : hearing_(hearing), offers_(hearing.question) {}

  Reading read() {
    const Exchange* previous = nullptr;
    for (const Exchange& exchange : hearing_.exchanges) {
      topic_ = topic_in_force(exchange, std::exchange(previous, &exchange), topic_);
      hear_prompt(exchange);
      for (const Phrase& phrase : exchange.reply.spoken()) hear_phrase(phrase, exchange.reply);
      position_.finish_reply();
      note_stand();
    }
    return verdict();
  }

 private:
  void hear_prompt(const Exchange& exchange) {
    const Prompt& prompt = exchange.prompt;
    const bool is_new_offer = offers_.hear(prompt, position_.stand() == Stand::agreed);
    if (is_new_offer && position_.stand() != Stand::callback) position_.reopen();
    const bool has_offer = offers_.count() > 0 && (is_new_offer || !prompt.times.empty());
    // "Shall I move it to Friday at ten?" asks about Friday.
    if (has_offer && topic_ == Topic::change && (wish_ != nullptr || !offers_.is_original()))
      topic_ = Topic::main;
    if (has_offer && topic_ == Topic::choose && offers_.count() == 1 && prompt.offers) topic_ = Topic::main;
 if (has_offer && topic_ == Topic::none && (prompt.offers || prompt.books)) topic_ = Topic::implied;
    const bool awaits_callback = position_.stand() == Stand::callback;
 if (topic_ == Topic::implied && (offers_.count() == 0 || awaits_callback)) topic_ = Topic::none;
    position_.start_reply(exchange, topic_);
    picked_ = nullptr;
    // Their own proposal, granted as it stands, is agreed by both sides.
    const bool granted =
        prompt.books && topic_ != Topic::main && offers_.count() == 1 && offers_.is_wished_for();
    if (granted && is_new_offer && wish_is_firm_) position_.agree_by(*wish_);
  }

  void hear_phrase(const Phrase& phrase, const Reply& reply) {
    if (phrase.family == Family::when) return hear_time(phrase, reply);
    if (phrase.is({Family::first_choice, Family::second_choice}) && !is_ruled_out(phrase)) {
      if (offers_.pick_by_place(phrase.family == Family::first_choice ? 0 : 1) && !phrase.questioned) {
        position_.agree_by(phrase);
      }
    }
    // "Yes, move it" takes the new time.
 const bool has_new_offer = offers_.count() == 1 && !offers_.is_original() && position_.stand() == Stand::agreed;
 if (phrase.family == Family::reschedule && has_new_offer && before(phrase, {Family::filler}).is(families::any_yes) && after(phrase, {Family::filler, Family::thanks}).family == Family::edge) return;
 const bool returns_to_original =
        phrase.family == Family::keep || (phrase.family == Family::retract && offers_.count() == 0);
    if (returns_to_original && !phrase.questioned && picked_ == nullptr) offers_.pick_original();
    position_.hear(phrase);
  }

  // "I can't do Friday", "Friday is no good", "rather than Friday".
  static bool is_ruled_out(const Phrase& time) {
    constexpr Families against = families::refusals | Families{Family::negator, Family::incidental};
    const Phrase& next = after(time, families::links | Families{Family::filler});
    return before(time, families::links).is(against) ||
           (next.is(families::refusals | Families{Family::negator}) && after(next).family != Family::when);
  }

  void hear_time(const Phrase& phrase, const Reply& reply) {
    const When& mention = reply.times[phrase.when];
    if (position_.stand() == Stand::callback || before(phrase, families::links).family == Family::incidental)
      return;
    // "The night shift".
 if (mention == When{.half_day = mention.half_day} && after(phrase).family == Family::unknown) return;
 const bool is_known = offers_.knows(mention);
 // After a refusal, a time that nobody had offered is more likely a proposal: "I can't. Friday at ten."
 const bool follows_refusal = before(phrase, families::links).is(families::refusals);
 if (is_ruled_out(phrase) && !phrase.questioned && (is_known || !follows_refusal)) return;
 if (!is_known) return propose(phrase, mention, reply);

    const bool had_choice = offers_.count() > 1;
    const bool was_original = offers_.count() == 1 && offers_.is_original();
    const bool is_one = offers_.pick(mention);
    // Two different times in one reply leave it open which is meant.
    if (picked_ != nullptr && was_original != offers_.is_original())
      return position_.take(Stand::doubtful, phrase);
    picked_ = &phrase;
    const bool is_taken = had_choice || before(phrase, families::links).family == Family::lead;
 if (is_taken && is_one && !phrase.questioned && !reply.families.has(Family::hedge))
      position_.agree_by(phrase);
  }

  void propose(const Phrase& phrase, const When& mention, const Reply& reply) {
    // An answer to "when did you last come in?" proposes nothing.
    if (topic_ == Topic::other && position_.stand() != Stand::reschedule &&
        !reply.families.has(Family::reschedule))
      return;
    // "Soccer's at four, so yes."
 
 const bool has_own_subject = before(phrase, families::links).family == Family::unknown;
 if (has_own_subject && !phrase.questioned && !mention.names_day() && after(phrase, {Family::resume, Family::filler}).family == Family::affirm) return;
 const bool in_passing = !phrase.questioned && wish_ == nullptr && !refused_ &&
                            !reply.families.meets(families::refusals |
                                                  Families{Family::deny, Family::contrast, Family::reschedule,
                                                           Family::pause, Family::retract, Family::negator});
    if (in_passing && (position_.stand() == Stand::agreed || position_.stand() == Stand::doubtful) && !before(phrase).is({Family::hedge, Family::correction})) {
      return position_.take(Stand::doubtful, phrase);
    }
    offers_.wish_for(mention);
 picked_ = nullptr;
    position_.take(Stand::reschedule, phrase);
    wish_ = &phrase;
    wish_is_firm_ = !reply.families.meets({Family::hedge, Family::condition, Family::reported});
  }

  void note_stand() {
    if (position_.stand() == Stand::reschedule && wish_ == nullptr) wish_ = position_.cause();
    const bool is_refusal = position_.stand() == Stand::declined;
    if (is_refusal) refused_ = position_.cause();
    if (is_refusal && refused_->is({Family::cancel, Family::affirm})) wish_ = nullptr;
    if (is_refusal && topic_ == Topic::change) wish_ = nullptr;
    if (is_refusal || wish_ != nullptr || position_.stand() == Stand::doubtful) offers_.note_change_wanted();
  }

  Reading verdict() const {
    const Stand stand = position_.stand();
    if (stand == Stand::agreed && offers_.count() == 1) {
      Reading reading{.outcome = Outcome::yes,
                      .reason = "They took the time on offer.",
                      .evidence = {hearing_.conversation.quote(position_.cause()->words, Role::commitment)}};
      if (offers_.is_original()) return reading;
 if (offers_.contradicts_slot()) return {.reason = "The agent said that the time on offer was not free.", .evidence = reading.evidence};
      reading.outcome = Outcome::moved;
      reading.reason = "They agreed to another time.";
      reading.at = offers_.time();
      if (wish_ != nullptr && wish_ != position_.cause() && offers_.is_wished_for()) {
        reading.evidence.push_back(hearing_.conversation.quote(wish_->words, Role::time));
      }
      if (reading.at) return reading;
    }
    if (stand != Stand::callback && wish_ != nullptr) return unconfirmed(hearing_, Stand::reschedule, wish_);
    if (stand == Stand::agreed) {
      return {.outcome = refused_ != nullptr ? Outcome::reschedule : Outcome::unclear,
              .reason = "They agreed, but not to one exact day and time.",
              .evidence = {hearing_.conversation.quote(position_.cause()->words, Role::doubt)}};
    }
    if (stand == Stand::none && refused_ != nullptr) return unconfirmed(hearing_, Stand::declined, refused_);
    return unconfirmed(hearing_, stand, position_.cause());
  }

  const Hearing& hearing_;
  Position position_{Ask::booking};
  Offers offers_;
  Topic topic_ = Topic::none;
  const Phrase* wish_ = nullptr;     // Their asking for another time.
  const Phrase* refused_ = nullptr;  // Their last refusal.
  const Phrase* picked_ = nullptr;   // The time that they named in this reply.
  bool wish_is_firm_ = false;
};

}  // namespace

Reading read_booking(const Hearing& hearing) { return Booking(hearing).read(); }

}  // namespace readback
