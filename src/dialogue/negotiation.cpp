#include <algorithm>

#include "dialogue/dialogue.hpp"
#include "language/calendar.hpp"

namespace readback {

// Ask what suits, offer each free time in turn, and then settle for "wants another time".
bool Speaking::negotiate(const Heard& heard) {
  const Stage stage = dialogue_.stage;
  if (stage == Stage::refusal) return hear_refusal(heard);
  const auto agreed = time_agreed(reading_, terms_);
  // A yes to "what would suit you?" agrees to nothing.
  if (agreed && stage != Stage::wish && !words_for(*agreed).empty()) return hear_agreement(heard);
  if (remark_.request && remark_.times.empty()) return grant(*remark_.request);

  const bool wants_another = reading_.outcome == Outcome::reschedule;
  if (stage == Stage::offer && !remark_.cancels)
    return remark_.denies || !remark_.times.empty() || remark_.wants_another ? offer_next() : miss();
  // "I can't do Mondays" answers what would suit.
  const bool is_a_constraint = stage == Stage::wish && !remark_.times.empty();
  if (is_plain_refusal(heard) && ((stage != Stage::read_back && !is_a_constraint) || remark_.cancels))
    return script_.refusal_read_back.empty() ? end_with(Outcome::no) : ask(Stage::refusal);
  if (stage == Stage::wish) return heard.is_silent() && dialogue_.misses == 0 ? miss() : offer_next();
  if (stage == Stage::question && reading_.quotes(Role::no_offers) && script_.refusal_read_back.empty())
    return false;
  if (wants_another && (stage == Stage::question || !remark_.times.empty() || remark_.wants_another))
    return remark_.times.empty() && dialogue_.offered.empty() && !script_.offers.empty() ? ask(Stage::wish)
                                                                                         : offer_next();
  return hear_doubt();
}

bool Speaking::hear_refusal(const Heard& heard) {
  if (remark_.wants_another || reading_.outcome == Outcome::reschedule) return offer_next();
  if (remark_.says_no || remark_.will_come || confirms(reading_.outcome)) {
    say_courtesy("misheard");
    return ask_question();
  }
  const bool is_sure = (remark_.says_yes || remark_.cancels) && !remark_.hesitates && !heard.doubtful;
  if (reading_.outcome == Outcome::no && is_sure) return end_with(Outcome::no);
  return remark_.request ? grant(*remark_.request) : miss();
}

// The one that fits what they asked for, or else the soonest.
bool Speaking::offer_next() {
  const Calendar calendar(terms_.now, terms_.slot);
  const auto fit = [&](std::size_t place) {
    if (std::ranges::count(dialogue_.offered, place) > 0) return std::ptrdiff_t{-1};
    const When offer = calendar.describe(script_.offers[place].at);
    const auto is_meant = [&](const When& part) { return fits(calendar.complete(part), offer); };
    // "Not Monday" is any Monday, today included.
    const auto rules_out = [&](const When& part) {
      return is_meant(part) || (part == When{.weekday = offer.weekday});
    };
    if (std::ranges::any_of(remark_.ruled_out, rules_out)) return std::ptrdiff_t{-1};
    std::ptrdiff_t score = 0;
    for (const When& wish : remark_.times) {
      if (std::ranges::count(remark_.ruled_out, wish) > 0) continue;
      score += std::ranges::count_if(
          std::array{wish, When{.weekday = wish.weekday}, When{.half_day = wish.half_day}}, is_meant);
    }
    return score;
  };
  std::size_t best = 0;
  for (std::size_t place = 1; place < script_.offers.size(); ++place)
    best = fit(place) > fit(best) ? place : best;
  if (script_.offers.empty() || fit(best) < 0) return end_with(Outcome::reschedule);
  dialogue_.offered.push_back(best);
  dialogue_.misses = 0;
  return ask(Stage::offer);
}

// Empty for a time that the script does not have.
std::string Speaking::words_for(cctz::civil_minute time) const {
  if (script_.slot && script_.slot->at == time) return script_.slot->words;
  const auto offer = std::ranges::find(script_.offers, time, &SpokenTime::at);
  return offer == script_.offers.end() ? "" : offer->words;
}

}  // namespace readback
