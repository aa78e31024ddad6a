#include "judge/eta.hpp"

namespace readback {

void Eta::start_reply(const Exchange& exchange) {
  const Prompt& prompt = exchange.prompt;
  asked_ = asked_ || prompt.asks_eta || prompt.topic == Topic::eta || prompt.reads_back;
  correcting_ = prompt.topic != Topic::none && !prompt.changes_subject;
  contested_ = false;
  off_subject_ = prompt.changes_subject && !prompt.asks_eta && prompt.topic == Topic::other;
  // A yes to another number than their own leaves neither settled.
  const bool misread = said_ != nullptr && prompt.minutes && *prompt.minutes != said_->duration.minutes;
  if (misread && exchange.reply.families.meets(families::any_yes)) said_ = nullptr;
}

bool Eta::hear(const Phrase& phrase) {
  constexpr Families fresh_starts{Family::deny,     Family::retract, Family::pause,  Family::correction,
                                  Family::contrast, Family::apology, Family::resume, Family::commit};
  if (phrase.is(fresh_starts)) {
    correcting_ = true;
    contested_ = false;
  }
  // "Make that three o'clock" replaces the minutes with no minutes.
  if (phrase.family == Family::when && before(phrase).is({Family::correction, Family::ready})) {
    said_ = nullptr;
  }
  // "Ten minutes" may answer "how long has it been down?"
  if (off_subject_ && before(phrase, {Family::roughly}).family == Family::edge) return false;
  return phrase.family == Family::duration && hear_duration(phrase, estimate_of(phrase, asked_));
}

void Eta::withdraw() {
  withdrawn_ = withdrawn_ || said_ != nullptr;
  said_ = nullptr;
}

bool Eta::hear_duration(const Phrase& phrase, Estimate estimate) {
  if (estimate == Estimate::unrelated || contested_) return false;
  const bool differs = said_ != nullptr && said_->duration.minutes != phrase.duration.minutes;
  if (estimate == Estimate::denied) {
    if (!differs) said_ = nullptr;
    return false;
  }
  // "Five. No, wait, it's in the car. Fifteen."
  const bool ends_correction = withdrawn_ && !phrase.questioned && after(phrase).family == Family::edge &&
                               before(phrase).is(families::content);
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

bool Eta::replaces_earlier(const Phrase& phrase, Estimate estimate) const {
  // "Ten minutes, fifteen at most" is a range.
  const bool widens = &before(phrase, {Family::roughly, Family::filler}) == said_ &&
                      phrase.duration.minutes > said_->duration.minutes;
  return correcting_ || widens || estimate > estimate_;
}

}  // namespace readback
