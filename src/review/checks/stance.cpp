#include "review/checks/stance.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"

namespace readback::review {

Evidence evidence_at(const HeardLeg& leg, Support status, const char* reason, Stretch words) {
  const Citation citation = leg.cite(words);
  return Evidence{status, fmt::format(fmt::runtime(reason), citation.turn), citation};
}

Stance stance_on(const HeardLeg& leg, Stretch words) {
  const Speech& speech = leg.speech();
  const Stretch clause = speech.clause_of(words);
  const Tokens before = speech.tokens_of({words.turn, clause.begin, words.begin});
  // "Not ten"; but a bare "no" may lack its comma.
  if (speech.has(Mark::negator, {words.turn, clause.begin, words.begin})) {
    const bool may_be_an_answer =
        lowercase(speech.text_of({words.turn, before[0].begin, before[0].end})) == "no";
    return may_be_an_answer || before.size() > 6 ? Stance::doubted : Stance::denied;
  }
  if (speech.has(Mark::negator, clause) || speech.has(Mark::hedge, clause) ||
      speech.has(Mark::correction, {words.turn, words.end}))
    return Stance::doubted;
  for (std::size_t later = words.turn; later < leg.size(); ++later) {
    if (speech.is_persons(later) &&
        speech.has(Mark::withdrawal, {later, later == words.turn ? words.end : 0}))
      return Stance::doubted;
  }
  if (speech.is_persons(words.turn)) return Stance::held;
  const auto reply = leg.reply_to(words.turn);
  if (!reply || speech.has(Mark::side_question, {words.turn, words.end})) return Stance::unanswered;
  const Remark& remark = reply->first;
  const bool says_yes = remark.agrees || remark.says_yes || remark.will_come;
  if (remark.denies || remark.says_no || remark.wants_another || remark.from_another)
    return says_yes ? Stance::doubted : Stance::denied;
  if (!says_yes) return Stance::unanswered;
  return remark.hesitates && speech.has(Mark::hedge, {reply->second}) ? Stance::doubted : Stance::held;
}

Evidence weigh_places(const HeardLeg& leg, std::span<const Stretch> places, std::span<const Stretch> rivals,
                      std::optional<Stretch>* held_at) {
  const Speech& speech = leg.speech();
  // Only the last few matter, and each may cost a reading.
  constexpr std::size_t most_weighed = 8;
  places = places.last(std::min(places.size(), most_weighed));
  rivals = rivals.last(std::min(rivals.size(), most_weighed));
  std::optional<Stretch> held;
  std::optional<std::pair<Stretch, Stance>> against;
  for (const Stretch place : places) {
    const Stance stance = stance_on(leg, place);
    // The agent's closing words take nothing back, but a "no" to its reading back does.
    if (held && speech.is_agents(place.turn) && stance != Stance::denied) continue;
    if (stance == Stance::held) held = place;
    against = stance == Stance::held ? std::nullopt : std::optional(std::pair(place, stance));
  }
  if (against && against->second == Stance::denied)
    return evidence_at(leg, Support::contradicted, "It was turned down at turn {}.", against->first);
  for (const Stretch rival : rivals) {
    const bool is_after =
        held && (comes_after(rival, *held) || (rival.turn == held->turn && speech.is_agents(rival.turn)));
    if (held && !is_after) continue;
    const Stance stance = stance_on(leg, rival);
    if (!held && stance == Stance::held && (places.empty() || comes_after(rival, places.back())))
      return evidence_at(leg, Support::contradicted, "Something else was said at turn {}.", rival);
    if (held && stance != Stance::denied)
      return evidence_at(leg, Support::needs_reading, "It was said, but so was something else, at turn {}.",
                         rival);
  }
  if (against) {
    return evidence_at(leg, Support::needs_reading,
                       against->second == Stance::doubted
                           ? "It was said with a doubt or a correction, at turn {}."
                           : "Only the agent said it, at turn {}, and they did not agree.",
                       against->first);
  }
  if (held_at != nullptr) *held_at = held;
  return held ? evidence_at(leg, Support::supported, "It was said at turn {}.", *held)
              : Evidence{Support::unsupported, "It was never said."};
}

}  // namespace readback::review
