#include <fmt/core.h>

#include "base/text.hpp"
#include "judge/asks.hpp"
#include "judge/minutes.hpp"

namespace readback {
namespace {

// The ETA in the recipient's own words, through corrections and read-backs.
class Eta {
 public:
  void start_reply(const Exchange& exchange) {
    const Prompt& prompt = exchange.prompt;
    asked_ = asked_ || prompt.asks_eta || prompt.topic == Topic::eta || prompt.reads_back;
    correcting_ = true;
    contested_ = false;
    // A yes to another number than their own leaves neither settled.
    const bool misread = said_ != nullptr && prompt.minutes && *prompt.minutes != said_->duration.minutes;
    if (misread && exchange.reply.families.meets(families::any_yes)) said_ = nullptr;
  }

  // Returns whether the phrase gave an ETA.
  bool hear(const Phrase& phrase) {
    if (phrase.is({Family::deny, Family::retract, Family::pause, Family::correction, Family::contrast,
                   Family::apology})) {
      correcting_ = true;
      contested_ = false;
    }
    if (phrase.family == Family::when && said_ != nullptr &&
        before(phrase).is({Family::correction, Family::ready})) {
      said_ = nullptr;
    }
    return phrase.family == Family::duration && hear_duration(phrase, estimate_of(phrase, asked_));
  }

  // The number is withdrawn, though the commitment may be made again.
  void forget() {
 withdrawn_ = withdrawn_ || said_ != nullptr;
 said_ = nullptr; }
  const Phrase* said() const { return said_; }

 private:
  bool hear_duration(const Phrase& phrase, Estimate estimate) {
    if (estimate == Estimate::unrelated || contested_) return false;
    const bool differs = said_ != nullptr && said_->duration.minutes != phrase.duration.minutes;
    if (estimate == Estimate::denied) {
      if (!differs) said_ = nullptr;
      return false;
    }
    // "Five. No, wait, it's in the car. Fifteen."
 const bool ends_correction = withdrawn_ && !phrase.questioned && after(phrase).family == Family::edge && before(phrase).family == Family::unknown;
 if ((estimate == Estimate::stray && !ends_correction) || (differs && !replaces_earlier(phrase, estimate))) {
      contested_ = differs;
      if (differs) said_ = nullptr;
      return false;
    }
    said_ = &phrase;
    estimate_ = estimate;
    correcting_ = withdrawn_ = false;
 return true;
  }

  bool replaces_earlier(const Phrase& phrase, Estimate estimate) const {
    // "Ten minutes, fifteen at most" is a range.
    const bool widens = &before(phrase, {Family::roughly, Family::filler}) == said_ &&
                        phrase.duration.minutes > said_->duration.minutes;
    return correcting_ || widens || estimate > estimate_;
  }

  const Phrase* said_ = nullptr;
  Estimate estimate_ = Estimate::loose;
  bool asked_ = false;
 bool withdrawn_ = false;
  bool correcting_ = false;  // Something has announced that a new number may replace the last.
  bool contested_ = false;   // Two numbers were given, and neither corrected the other.
};

// "I'll take it tomorrow".
bool postpones(const Phrase& phrase, const Reply& reply) {
  if (phrase.family != Family::when || !before(phrase, families::links | Families{Family::roughly}).is({Family::commit, Family::contrast})) return false;
  const When& when = reply.times[phrase.when];
  return when.days_ahead != 0 && !when.clock;
}

}  // namespace

Reading read_ownership(const Hearing& hearing) {
  Position position(Ask::ownership);
  Eta eta;
  const Exchange* previous = nullptr;
  Topic topic = Topic::none;
  for (const Exchange& exchange : hearing.exchanges) {
    topic = topic_in_force(exchange, std::exchange(previous, &exchange), topic);
    position.start_reply(exchange, topic);
    eta.start_reply(exchange);
    for (const Phrase& phrase : exchange.reply.spoken()) {
      position.hear(phrase);
 if (postpones(phrase, exchange.reply)) position.take(Stand::doubtful, phrase);
      // What shook the answer was only the correction of its number.
      if (eta.hear(phrase)) position.steady();
      if (position.cause() == &phrase && phrase.is({Family::deny, Family::retract, Family::callback}))
        eta.forget();
    }
    position.finish_reply();
    if (position.stand() == Stand::callback || position.stand() == Stand::declined) eta.forget();
  }
  if (position.stand() != Stand::agreed) return unconfirmed(hearing, position.stand(), position.cause());

  Reading reading{.reason = "They took it, but did not settle a number of minutes in their own words.",
                  .evidence = {hearing.conversation.quote(position.cause()->words, Role::commitment)}};
  if (eta.said() == nullptr) return reading;
  reading.outcome = Outcome::yes;
  reading.minutes = eta.said()->duration.minutes;
  reading.reason = fmt::format("They took it, and gave {}.",
                               counted(static_cast<std::size_t>(*reading.minutes), "minute"));
  reading.evidence.push_back(hearing.conversation.quote(words_of_estimate(*eta.said()), Role::eta));
  return reading;
}

}  // namespace readback
