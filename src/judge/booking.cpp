#include "judge/asks.hpp"
#include "judge/offers.hpp"

namespace readback {
namespace {

// A time that belongs to something other than the appointment.
bool is_incidental(const Phrase& time, const When& mention) {
  if (before(time, families::links).family == Family::incidental) return true;
  // "The night shift".
  return mention == When{.half_day = mention.half_day} && !time.questioned &&
         (after(time, families::links).family == Family::unknown ||
          before(time, families::links).family == Family::unknown);
}

// "Soccer's at four, so yes": an hour with a subject of its own, on the way to a yes.
bool explains_yes(const Phrase& time, const When& mention) {
  constexpr Families more_plans =
      families::loose_words | Families{Family::filler, Family::resume, Family::when};
  return before(time, families::links).family == Family::unknown && !time.questioned &&
         !mention.names_day() && after(time).is({Family::filler, Family::resume}) &&
         after(time, more_plans).is({Family::affirm, Family::agree});
}

class Booking {
 public:
  explicit Booking(const Hearing& hearing) : hearing_(hearing), offers_(hearing.question) {}

  Reading read() {
    for (const Exchange& exchange : hearing_.exchanges) {
      hear_prompt(exchange);
      for (const Phrase& phrase : exchange.reply.spoken()) hear_phrase(phrase, exchange.reply);
      position_.finish_reply();
      note_stand();
    }
    return verdict();
  }

 private:
  // With a time on offer, most questions are about that time: "Shall I move it to Friday at ten?"
  Topic topic_with_offer(const Prompt& prompt, Topic topic) const {
    if (topic == Topic::change && (wish_ != nullptr || !offers_.is_original())) return Topic::main;
    if (topic == Topic::choose && offers_.count() == 1 && prompt.offers) return Topic::main;
    return topic == Topic::none && (prompt.offers || prompt.books) ? Topic::implied : topic;
  }

  // "The desk opens at eight." "Okay." A time that is only mentioned needs more than an okay.
  bool is_on_offer(const Exchange& exchange) const {
    if (offers_.count() != 1) return offers_.count() > 1;
    const bool is_clear_yes =
        exchange.reply.families.meets(families::firm_yes | Families{Family::affirm, Family::when});
    return exchange.prompt.offers || exchange.prompt.books || exchange.prompt.restates ||
           exchange.prompt.plain_words <= 1 || offers_.is_wished_for() || is_clear_yes;
  }

  void hear_prompt(const Exchange& exchange) {
    const Prompt& prompt = exchange.prompt;
    const bool awaits_callback = position_.stand() == Stand::callback;
    const bool is_new_offer = offers_.hear(prompt, position_.stand() == Stand::agreed);
    if (is_new_offer && !awaits_callback) position_.reopen();

    topic_ = position_.topic_of(exchange);
    if (offers_.count() > 0 && (is_new_offer || !prompt.times.empty())) {
      topic_ = topic_with_offer(prompt, topic_);
    }
    if (topic_ == Topic::implied && (awaits_callback || !is_on_offer(exchange))) topic_ = Topic::none;
    position_.start_reply(exchange, topic_);
    picked_ = nullptr;

    // Their own proposal, granted as it stands, is agreed by both sides.
    const bool is_booked = is_new_offer && prompt.books && topic_ != Topic::main;
    if (is_booked && wish_is_firm_ && offers_.count() == 1 && offers_.is_wished_for()) {
      position_.agree_by(*wish_);
    }
  }

  bool has_moved() const {
    return position_.stand() == Stand::agreed && offers_.count() == 1 && !offers_.is_original();
  }

  // "Yes, move it" takes the new time, and asks for no other.
  bool seconds_move(const Phrase& phrase) const {
    return has_moved() && before(phrase, {Family::filler}).is(families::any_yes) &&
           after(phrase, {Family::filler, Family::thanks}).family == Family::edge;
  }

  // "And you'll cancel the Wednesday one?" is about the time that they have given up.
  bool is_about_old_time(const Phrase& phrase, const Reply& reply) const {
    const Phrase& time = phrase.family == Family::cancel ? after(phrase, families::function_words) : phrase;
    if (time.family != Family::when || before(time, families::function_words).family != Family::cancel) {
      return false;
    }
    return has_moved() && offers_.means_original(reply.times[time.when]);
  }

  void hear_phrase(const Phrase& phrase, const Reply& reply) {
    if (is_about_old_time(phrase, reply)) return;
    if (phrase.family == Family::when) return hear_time(phrase, reply);
    if (phrase.family == Family::reschedule && seconds_move(phrase)) return;
    if (phrase.is({Family::first_choice, Family::second_choice}) && !is_ruled_out(phrase)) {
      const bool is_picked = offers_.pick_by_place(phrase.family == Family::first_choice ? 0 : 1);
      if (is_picked && !phrase.questioned) position_.agree_by(phrase);
    }
    // "No thanks, I'll keep mine". With a yes, it is open which one they mean.
    if (phrase.family == Family::keep && hearing_.question.slot_is_new && !phrase.questioned)
      return position_.take(reply.families.meets(families::bare_yes) ? Stand::doubtful : Stand::declined,
                            phrase);
    const bool goes_back =
        phrase.family == Family::keep || (phrase.family == Family::retract && offers_.count() == 0);
    if (goes_back && !phrase.questioned && picked_ == nullptr) offers_.pick_original();
    position_.hear(phrase);
  }

  void hear_time(const Phrase& phrase, const Reply& reply) {
    const When& mention = reply.times[phrase.when];
    if (position_.stand() == Stand::callback || is_incidental(phrase, mention)) return;
    const bool is_known = offers_.knows(mention);
    // After a refusal, a time that nobody had offered is more likely a proposal: "I can't. Friday at ten."
    const bool follows_refusal = before(phrase, families::links).is(families::refusals);
    if (is_ruled_out(phrase) && !phrase.questioned && (is_known || !follows_refusal)) return;
    if (is_known) return pick(phrase, reply);
    // An answer to "when did you last come in?" proposes nothing.
    const bool wants_change =
        position_.stand() == Stand::reschedule || reply.families.has(Family::reschedule);
    if ((topic_ != Topic::other || wants_change) && !explains_yes(phrase, mention)) propose(phrase, reply);
  }

  void pick(const Phrase& phrase, const Reply& reply) {
    const bool had_choice = offers_.count() > 1;
    const bool was_original = offers_.count() == 1 && offers_.is_original();
    const bool is_one = offers_.pick(reply.times[phrase.when]);
    // Two different times in one reply leave it open which is meant.
    if (picked_ != nullptr && was_original != offers_.is_original()) {
      return position_.take(Stand::doubtful, phrase);
    }
    picked_ = &phrase;
    const bool is_taken = had_choice || before(phrase, between_words).family == Family::lead;
    if (is_taken && is_one && !phrase.questioned && !reply.families.has(Family::hedge)) {
      position_.agree_by(phrase);
    }
  }

  void propose(const Phrase& phrase, const Reply& reply) {
    // "Yes, see you on Thursday", of a Wednesday, is a mistake and not a wish.
    constexpr Families signs_of_change =
        families::refusals | Families{Family::deny,    Family::contrast, Family::reschedule, Family::pause,
                                      Family::retract, Family::negator,  Family::correction};
    const bool wants_change = phrase.questioned || wish_ != nullptr || refused_ != nullptr ||
                              reply.families.meets(signs_of_change) || before(phrase).family == Family::hedge;
    if (!wants_change && (position_.stand() == Stand::agreed || position_.stand() == Stand::doubtful)) {
      return position_.take(Stand::doubtful, phrase);
    }
    offers_.wish_for(reply.times[phrase.when]);
    position_.take(Stand::reschedule, phrase);
    picked_ = nullptr;
    wish_ = &phrase;
    wish_is_firm_ = !reply.families.meets({Family::hedge, Family::condition, Family::reported});
  }

  void note_stand() {
    const Stand stand = position_.stand();
    if (stand == Stand::reschedule && wish_ == nullptr) wish_ = position_.cause();
    if (stand == Stand::declined) {
      refused_ = position_.cause();
      // Turning down one more offer leaves the wish for another time. Cancelling does not.
      if (refused_->family == Family::cancel || topic_ == Topic::release || topic_ == Topic::change) {
        wish_ = nullptr;
      }
    }
    if (stand == Stand::declined || stand == Stand::doubtful || wish_ != nullptr) {
      offers_.note_change_wanted();
    }
  }

  Quote quote_of(const Phrase* phrase, Role role) const {
    return hearing_.conversation.quote(phrase->words, role);
  }

  // Nothing when what they agreed to is not one exact time.
  std::optional<Reading> agreement() const {
    if (offers_.count() != 1) return std::nullopt;
    const Quote yes = quote_of(position_.cause(), Role::commitment);
    if (offers_.is_original()) {
      return Reading{.outcome = Outcome::yes,
                     .at = hearing_.question.slot ? std::nullopt : offers_.time(),
                     .reason = "They took the time on offer.",
                     .evidence = {yes}};
    }
    if (offers_.contradicts_slot()) {
      return Reading{.reason = "The agent said that the time on offer was not free.", .evidence = {yes}};
    }
    Reading moved{.outcome = Outcome::moved,
                  .at = offers_.time(),
                  .reason = "They agreed to another time.",
                  .evidence = {yes}};
    if (!moved.at) return std::nullopt;
    if (wish_ != nullptr && wish_ != position_.cause() && offers_.is_wished_for()) {
      moved.evidence.push_back(quote_of(wish_, Role::time));
    }
    return moved;
  }

  Reading verdict() const {
    const Stand stand = position_.stand();
    if (auto reading = stand == Stand::agreed ? agreement() : std::nullopt) return std::move(*reading);
    if (stand != Stand::callback && wish_ != nullptr) return unconfirmed(hearing_, Stand::reschedule, wish_);
    if (stand == Stand::agreed) {
      return {.outcome = refused_ != nullptr ? Outcome::reschedule : Outcome::unclear,
              .reason = "They agreed, but not to one exact day and time.",
              .evidence = {quote_of(position_.cause(), Role::doubt)}};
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
  const Phrase* picked_ = nullptr;   // The time on offer that they named in this reply.
  bool wish_is_firm_ = false;
};

}  // namespace

Reading read_booking(const Hearing& hearing) { return Booking(hearing).read(); }

}  // namespace readback
