#include "review/checks/spoken.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "language/calendar.hpp"
#include "language/redaction.hpp"
#include "language/words.hpp"
#include "review/checks/stance.hpp"
#include "review/checks/surroundings.hpp"

namespace readback::review {
namespace {

// Each place where `word` is said, or spelled letter by letter.
std::vector<Stretch> places_of(std::string_view word, const Speech& speech) {
  std::vector<Stretch> places;
  for (std::size_t turn = 0; turn < speech.turns().size(); ++turn) {
    if (!speech.is_agents(turn) && !speech.is_persons(turn)) continue;
    std::size_t spelled = 0;
    std::size_t begin = 0;
    for (WordScanner scanner(speech.text_of({turn})); scanner.next();) {
      const std::string_view said = scanner.folded();
      if (said != word.substr(spelled, 1)) spelled = 0;
      if (spelled == 0) begin = scanner.begin();
      if (said == word.substr(spelled, 1)) ++spelled;
      if (said != word && spelled < word.size()) continue;
      places.push_back({turn, begin, scanner.end()});
      spelled = 0;
    }
  }
  return places;
}

// A claim with several parts is as good as its worst.
Evidence worse_of(Evidence one, Evidence other) {
  constexpr std::array gravity{0, 3, 2, 1, 0};
  return gravity.at(static_cast<std::size_t>(other.status)) > gravity.at(static_cast<std::size_t>(one.status))
             ? std::move(other)
             : std::move(one);
}

}  // namespace

Evidence SpokenValues::check(const Leaf& leaf) {
  switch (leaf.kind) {
    case Leaf::Kind::amount:
      if (redacted_value(leaf) == number_mark) {
        Evidence dictated = check_secret({.secret = fmt::format("{:.0f}", leaf.amount)});
        if (dictated.status == Support::supported) return dictated;
      }
      return check_part(leaf, Part::amount);
    case Leaf::Kind::time:
      if (!leaf.when.clock || !leaf.when.names_day())
        return check_part(leaf, leaf.when.clock ? Part::clock : Part::day);
      return worse_of(check_part(leaf, Part::clock), check_part(leaf, Part::day));
    case Leaf::Kind::secret:
      return check_secret(leaf);
    case Leaf::Kind::name:
      return check_name(leaf);
    case Leaf::Kind::quotation:
      return check_quotation(leaf);
    case Leaf::Kind::choice:
      return {.reason = "It is a choice, which only the judge may decide: tie it to an ask or a question."};
    case Leaf::Kind::prose:
    case Leaf::Kind::nothing:
      break;
  }
  return {.reason = "It is free text, which a person must read."};
}

bool SpokenValues::says(const Mention& mention, const Leaf& leaf, Part part) const {
  if (part == Part::amount) {
    if (leaf.minutes && mention.minutes) return std::abs(*leaf.minutes - *mention.minutes) < 1e-6;
    return leaf.kind == Leaf::Kind::amount && std::ranges::any_of(mention.amounts, [&](double amount) {
             return std::abs(amount - leaf.amount) < 1e-6;
           });
  }
  if (leaf.kind != Leaf::Kind::time || !mention.when) return false;
  if (part == Part::clock ? !mention.when->clock || !leaf.when.clock
                          : !mention.when->names_day() || !leaf.when.names_day())
    return false;
  const Calendar calendar(leg_.question().now, std::nullopt);
  When said = calendar.complete(*mention.when);
  const When claimed = calendar.complete(leaf.when);
  if (!leaf.when.names_day()) return fits({.clock = said.clock, .half_day = said.half_day}, claimed);
  if (!leaf.when.clock) said.half_day.reset();
  // A day that is named by its date needs no "today", and may be past.
  if (mention.when->day && mention.when->month)
    said = {.weekday = mention.when->weekday,
            .day = said.day,
            .month = said.month,
            .clock = said.clock,
            .half_day = said.half_day};
  if (!fits(said, claimed)) return false;
  const auto today = leg_.question().now;
  if (leaf.day && today && said.days_ahead && *leaf.day - cctz::civil_day(*today) != *said.days_ahead)
    return false;
  if (leaf.day && part == Part::day && !is_in_its_year(*leaf.day, mention, leg_)) return false;
  // To fit is not enough: "tomorrow" fits any date when the day of the call is unknown.
  return part == Part::clock ||
         (claimed.day ? said.day.has_value()
                      : (said.weekday && claimed.weekday) || (said.days_ahead && claimed.days_ahead));
}

bool SpokenValues::is_rival(const Mention& mention, Part part) const {
  if (part == Part::amount) return !mention.amounts.empty();
  if (!mention.when || mention.is_bare) return false;
  // Every agent asks how it can help "today".
  const bool is_small_talk =
      *mention.when == When{.days_ahead = 0} && leg_.speech().is_agents(mention.words.turn);
  return part == Part::clock ? mention.when->clock.has_value() : mention.when->names_day() && !is_small_talk;
}

const std::vector<Mention>& SpokenValues::mentions() {
  if (mentions_) return *mentions_;
  mentions_ = mentions_in(leg_.speech());
  for (Mention& mention : *mentions_) {
    if (is_an_article(mention, leg_.speech())) mention.amounts.clear();
    explained_.push_back(std::ranges::any_of(leaves_, [&](const Leaf& any) {
      const bool is_in_name =
          any.kind == Leaf::Kind::name && !mention.amounts.empty() &&
          has_word_like(any.value.get_ref<const std::string&>(), fmt::format("{}", mention.amounts[0]));
      return is_in_name || says(mention, any, Part::amount) || says(mention, any, Part::clock) ||
             says(mention, any, Part::day);
    }));
  }
  return *mentions_;
}

// A value that was said may still answer another question.
std::optional<Evidence> SpokenValues::doubt_about(const Leaf& leaf, Part part, Stretch held,
                                                  std::span<const Stretch> rivals) const {
  const Mention& mention =
      *std::ranges::find_if(*mentions_, [&](const Mention& any) { return !comes_after(held, any.words); });
  if (part == Part::clock && !fits_half_day(leaf.when, mention, leg_.speech()))
    return evidence_at(leg_, Support::needs_reading,
                       "Nobody said which half of the day was meant, at turn {}.", held);
  // Each costs a look at the words around it.
  constexpr std::size_t most_compared = 20;
  for (const Leaf& other : leaves_.first(std::min(leaves_.size(), most_compared))) {
    const bool has_this_part =
        part == Part::amount || (part == Part::clock ? other.when.clock.has_value() : other.when.names_day());
    if (other.kind == leaf.kind && has_this_part && !says(mention, other, part) &&
        is_about(other, &leaf, leaves_, held, leg_.speech()))
      return evidence_at(leg_, Support::needs_reading, "It was said of something else, at turn {}.", held);
  }
  if (part != Part::amount || rivals.empty() || is_about(leaf, nullptr, leaves_, held, leg_.speech()))
    return std::nullopt;
  for (const Stretch rival : rivals.first(std::min(rivals.size(), most_compared))) {
    if (rival.turn < held.turn && leg_.speech().is_persons(rival.turn) &&
        stance_on(leg_, rival) == Stance::held &&
        !leg_.speech().has(Mark::correction, {held.turn, 0, held.begin}))
      return evidence_at(leg_, Support::needs_reading, "It was said, but so was something else, at turn {}.",
                         rival);
  }
  return std::nullopt;
}

Evidence SpokenValues::check_part(const Leaf& leaf, Part part) {
  std::vector<Stretch> places;
  std::vector<Stretch> rivals;
  bool is_placed = true;
  for (std::size_t index = 0; index < mentions().size(); ++index) {
    const Mention& mention = (*mentions_)[index];
    if (says(mention, leaf, part)) {
      // A bare "two" is an hour only in answer to one, or where no other time is in question.
      if (part != Part::clock || !mention.is_bare || !places.empty() || rivals.empty())
        places.push_back(mention.words);
    } else if (!explained_[index] && is_rival(mention, part) &&
               (part != Part::amount || may_replace(mention, leaf, leg_.speech()))) {
      rivals.push_back(mention.words);
      is_placed =
          is_placed && (part != Part::day || mention.when->day || (leg_.question().now && zone_is_known_));
    }
  }
  std::optional<Stretch> held;
  Evidence evidence = weigh_places(leg_, places, rivals, &held);
  if (evidence.status == Support::supported) return doubt_about(leaf, part, *held, rivals).value_or(evidence);
  if (!places.empty() || is_placed || evidence.status != Support::contradicted) return evidence;
  return {.reason = "The day that was spoken may be another: give the call's time zone to be sure.",
          .words = evidence.words};
}

Evidence SpokenValues::check_name(const Leaf& leaf) {
  const Speech& speech = leg_.speech();
  const Transcript line{{Speaker::user, leaf.value.get<std::string>()}};
  const Speech name(line);
  std::optional<Evidence> whole;
  std::optional<Stretch> last;
  for (WordScanner word(line[0].text); word.next();) {
    const bool is_figure = is_digit(word.folded()[0]);
    if ((word.folded().size() == 1 && !is_figure) || name.has(Mark::title, {0, word.begin(), word.end()}))
      continue;
    std::vector<Stretch> places = places_of(word.folded(), speech);
    const bool may_be_in_words = is_figure && places.empty();
    for (const Mention& mention : may_be_in_words ? std::span(mentions()) : std::span<const Mention>()) {
      if (!mention.amounts.empty() && fmt::format("{}", mention.amounts[0]) == word.folded())
        places.push_back(mention.words);
    }
    std::erase_if(places, [&](Stretch place) {
      return speech.is_agents(place.turn) &&
             speech.has(Mark::own_name, {place.turn, speech.clause_of(place).begin, place.begin});
    });
    std::optional<Stretch> held;
    Evidence part = weigh_places(leg_, places, {}, &held);
    if (part.status == Support::supported) {
      const bool is_apart = last && last->turn == held->turn && last->begin > held->end + 2 &&
                            speech.tokens_of({held->turn, held->end, last->begin}).size() > 1;
      if (is_apart ||
          has_another_name(speech.is_agents(held->turn) ? leg_.reply_to(held->turn)->second : held->turn,
                           leaves_, speech))
        part = evidence_at(leg_, Support::needs_reading,
                           "It was said, but so was something else, at turn {}.", *held);
      last = held;
    }
    whole = whole ? worse_of(*std::move(whole), std::move(part)) : std::move(part);
  }
  return whole.value_or(Evidence{.reason = "It is too short to look for."});
}

Evidence SpokenValues::check_secret(const Leaf& leaf) const {
  // A phone number may be said without its country code, or with the zero that stands for it.
  const auto is_same = [&](std::string_view said) {
    if (leaf.secret.find('@') != std::string::npos) return said == leaf.secret;
    if (said.starts_with('0')) said.remove_prefix(1);
    return (leaf.secret.ends_with(said) && leaf.secret.size() <= said.size() + 3) ||
           (said.ends_with(leaf.secret) && said.size() <= leaf.secret.size() + 3);
  };
  std::vector<Stretch> places;
  std::vector<Stretch> rivals;
  for (const Secret& secret : leg_.secrets()) {
    const std::string_view mark = secret.value.find('@') == std::string::npos ? number_mark : email_mark;
    if ((mark == email_mark) != (leaf.secret.find('@') != std::string::npos)) continue;
    const std::size_t begin = leg_.speech().text_of({secret.turn}).find(mark);
    const auto is_of = [&](const Leaf& other) {
      return !other.secret.empty() && other.secret.ends_with(secret.value.substr(1));
    };
    if (is_same(secret.value)) {
      places.push_back({secret.turn, begin, begin + mark.size()});
    } else if (std::ranges::none_of(leaves_, is_of)) {
      rivals.push_back({secret.turn, begin, begin + mark.size()});
    }
  }
  return weigh_places(leg_, places, rivals);
}

Evidence SpokenValues::check_quotation(const Leaf& leaf) const {
  const std::string words = plain_words(redact(leaf.value.get_ref<const std::string&>()));
  for (std::size_t turn = 0; turn < leg_.size() && words != " "; ++turn) {
    if (!leg_.speech().is_persons(turn) ||
        plain_words(leg_.speech().text_of({turn})).find(words) == std::string::npos)
      continue;
    const Transcript quoted{{Speaker::user, words}};
    if (leg_.speech().has(Mark::negator, {turn}) && !Speech(quoted).has(Mark::negator, {0}))
      return evidence_at(leg_, Support::needs_reading,
                         "It was said with a doubt or a correction, at turn {}.", {turn});
    return evidence_at(leg_, Support::supported, "It was said at turn {}.", {turn});
  }
  return {Support::unsupported, "They never said these words."};
}

}  // namespace readback::review
