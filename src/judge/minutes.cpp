#include "judge/minutes.hpp"

namespace readback {
namespace {

// Anything larger, said without its unit, is a ticket, an error code or a phone number.
constexpr int longest_bare_estimate = 180;
constexpr Families leads{Family::lead, Family::correction};

Estimate estimate_after_preposition(const Phrase& preposition, const Phrase& next) {
  const Phrase& verb = before(preposition, {Family::roughly});
  if (verb.family == Family::negator) return Estimate::denied;
  if (next.is({Family::ready, Family::commit})) return Estimate::firm;
  if (verb.is({Family::elapsed, Family::obstacle})) return Estimate::unrelated;
  // "I'll be properly awake in ten minutes", but not "my flight leaves in ten minutes".
  const Phrase& earlier = before(preposition, families::links | Families{Family::unknown});
  if (earlier.is({Family::lead, Family::ready}) && &preposition - &earlier <= 4) return Estimate::loose;
  return verb.is(families::loose_words | Families{Family::aside}) ? Estimate::stray : Estimate::firm;
}

}  // namespace

Estimate estimate_of(const Phrase& duration, bool asked) {
  const Phrase& previous = before(duration, {Family::roughly});
  const Phrase& next = after(duration, {Family::roughly});
  const bool is_bare = duration.duration.unit == SpokenDuration::Unit::none;
  if (next.family == Family::ago || previous.family == Family::elapsed) return Estimate::unrelated;
  if (duration.duration.unit == SpokenDuration::Unit::other) {
    return previous.is(leads | Families{Family::within}) ? Estimate::stray : Estimate::unrelated;
  }
  if (is_bare && (duration.duration.minutes > longest_bare_estimate || duration.words[0].digits > 3 ||
                  duration.words[0].joiner == '-')) {
    return Estimate::unrelated;
  }
  // A number before a noun counts that noun.
  const bool is_round_estimate = previous.is(leads) && duration.duration.minutes % 5 == 0;
  if (is_bare && after(duration).is(families::content) && !is_round_estimate) return Estimate::unrelated;
  if (duration.questioned || duration.duration.minutes == 0) return Estimate::stray;
  if (previous.family == Family::negator) return Estimate::denied;
  if (previous.is(leads)) return Estimate::firm;
  if (previous.family == Family::within) return estimate_after_preposition(previous, next);
  if (is_bare && !asked) return Estimate::unrelated;
  const bool opens_clause = previous.is({Family::edge, Family::deny, Family::pause, Family::retract}) &&
                            duration.duration.minutes > 1;
  if (is_bare && (previous.is(families::loose_words) || (next.is(families::links) && !opens_clause))) {
    return duration.duration.minutes % 5 == 0 ? Estimate::stray : Estimate::unrelated;
  }
  if (previous.is(families::links)) return next.family == Family::ready ? Estimate::loose : Estimate::stray;
  return previous.is(families::loose_words) ? Estimate::loose : Estimate::firm;
}

Tokens words_of_estimate(const Phrase& duration) {
  const Phrase& previous = before(duration, {Family::roughly});
  return previous.is(leads | Families{Family::within}) ? words_between(previous, duration) : duration.words;
}

const Phrase* find_callback_delay(Exchanges exchanges, const Phrase& request) {
  const Phrase* delay = nullptr;
  for (const Exchange& exchange : exchanges) {
    const auto phrases = exchange.reply.spoken();
    // The delay is in the request's own reply, or in a later one.
    if (phrases.empty() || phrases.back().words.data() < request.words.data()) continue;
    for (const Phrase& phrase : phrases) {
      if (phrase.family != Family::duration || phrase.duration.unit == SpokenDuration::Unit::other) continue;
      const Phrase& lead = before(
          phrase, {Family::roughly, Family::within, Family::filler, Family::glue, Family::preposition});
      const bool follows_request = lead.family == Family::callback && !after(phrase).is(families::content);
      const bool is_settled =
          delay != nullptr && !lead.is({Family::correction, Family::deny, Family::pause, Family::edge});
      if (follows_request || (!is_settled && estimate_of(phrase, true) >= Estimate::loose)) delay = &phrase;
    }
  }
  return delay;
}

}  // namespace readback
