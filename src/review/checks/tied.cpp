#include "review/checks/tied.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "language/calendar.hpp"
#include "language/words.hpp"

namespace readback::review {
namespace {

std::optional<Citation> words_behind(const Reading& reading, const HeardLeg& leg,
                                     std::initializer_list<Role> roles) {
  for (const Role role : roles) {
    const auto quote = std::ranges::find(reading.evidence, role, &Quote::role);
    if (quote != reading.evidence.end()) return Citation{leg.leg().first_turn + quote->turn, quote->text};
  }
  return std::nullopt;
}

Evidence check_choice(Outcome claimed, const Leaf& leaf, const Reading& reading, const HeardLeg& leg) {
  Evidence evidence{.reason = reading.reason,
                    .words = words_behind(reading, leg,
                                          {Role::machine, Role::wrong_person, Role::doubt, Role::refusal,
                                           Role::callback, Role::commitment, Role::time})};
  // `false` says only that they did not agree; "no", that they refused.
  const bool fits_false = leaf.value == false && !confirms(reading.outcome);
  if (claimed == Outcome::unclear) return evidence;
  if (reading.outcome == Outcome::unclear) {
    evidence.status = Support::unsupported;
  } else if (reading.outcome == claimed || fits_false) {
    evidence.status = Support::supported;
  } else if (confirms(claimed) != confirms(reading.outcome) && reading.outcome != Outcome::moved) {
    evidence.status = Support::contradicted;
  }
  return evidence;
}

std::vector<std::uint64_t> fingerprints_of(std::string_view text) {
  std::vector<std::uint64_t> words;
  for (WordScanner scanner(text); scanner.next();) {
    if (scanner.folded() != "?") words.push_back(fingerprint(scanner.folded()));
  }
  return words;
}

// The last time that the question got an answer is the one that counts.
std::optional<std::pair<Remark, std::size_t>> answer_to(const std::string& question, const HeardLeg& leg) {
  const std::vector<std::uint64_t> wanted = fingerprints_of(question);
  const Speech& speech = leg.speech();
  for (std::size_t turn = leg.size(); turn-- > 0;) {
    if (!speech.is_agents(turn) || (turn + 1 < leg.size() && speech.is_agents(turn + 1))) continue;
    // A yes answers the agent's last question, and no earlier one.
    std::vector<Stretch> sentences = speech.sentences_of(turn);
    if (speech.text_of({turn}).find('?') != std::string_view::npos) {
      while (speech.text_of(sentences.back()).find('?') == std::string_view::npos) sentences.pop_back();
    }
    if (sentences.empty()) continue;
    const auto asked = fingerprints_of(speech.text_of(sentences.back()));
    if (std::ranges::search(asked, wanted).empty()) continue;
    if (auto reply = leg.reply_to(turn)) return reply;
  }
  return std::nullopt;
}

Evidence check_answer(Outcome claimed, const std::string& question, const HeardLeg& leg) {
  const auto answer = answer_to(question, leg);
  if (!answer) return {Support::unsupported, "The agent never got an answer to that question."};
  const auto& [remark, turn] = *answer;
  const Speech& speech = leg.speech();
  const Citation words = leg.cite({turn});
  const bool is_yes = (remark.agrees || remark.says_yes) && !remark.says_no && !remark.denies &&
                      !speech.has(Mark::negator, {turn});
  const bool is_no = remark.says_no && !remark.says_yes && !remark.will_come;
  bool is_open = is_yes == is_no || speech.has(Mark::hedge, {turn}) || speech.has(Mark::contrast, {turn}) ||
                 (remark.hesitates && !remark.asks) || speech.has(Mark::negator, {turn - 1});
  for (std::size_t later = turn; later < leg.size(); ++later)
    is_open = is_open || (speech.is_persons(later) && speech.has(Mark::correction, {later}));
  if (is_open || (claimed != Outcome::yes && claimed != Outcome::no))
    return {.reason = fmt::format(
                "Their answer at turn {} is no plain yes or no, or may have been taken back.", words.turn),
            .words = words};
  return {is_yes == (claimed == Outcome::yes) ? Support::supported : Support::contradicted,
          fmt::format(fmt::runtime(is_yes ? "They said yes at turn {}." : "They said no at turn {}."),
                      words.turn),
          words};
}

std::optional<Evidence> check_figure(const Leaf& leaf, const Reading& reading, const HeardLeg& leg) {
  const auto decided = [&](bool is_same, const char* reason, std::initializer_list<Role> roles) {
    return Evidence{is_same ? Support::supported : Support::contradicted,
                    is_same ? "The judge reads the same." : reason, words_behind(reading, leg, roles)};
  };
  if (leaf.kind == Leaf::Kind::amount && reading.minutes)
    return decided(leaf.amount == *reading.minutes, "The judge reads other minutes.",
                   {Role::eta, Role::callback});
  const auto agreed = reading.at || !confirms(reading.outcome) ? reading.at : leg.question().slot;
  if (leaf.kind != Leaf::Kind::time || !agreed) return std::nullopt;
  const bool is_same = fits(leaf.when, Calendar(leg.question().now, std::nullopt).describe(*agreed)) &&
                       leaf.day.value_or(cctz::civil_day(*agreed)) == cctz::civil_day(*agreed);
  return decided(is_same, "The judge reads another time.", {Role::time, Role::commitment});
}

}  // namespace

std::optional<Outcome> meaning_of(const Json& value, const Tie& tie) {
  static const std::map<std::string, Outcome> usual{{"true", Outcome::yes},
                                                    {"si", Outcome::yes},
                                                    {"oui", Outcome::yes},
                                                    {"confirmed", Outcome::yes},
                                                    {"accepted", Outcome::yes},
                                                    {"acknowledged", Outcome::yes},
                                                    {"false", Outcome::no},
                                                    {"non", Outcome::no},
                                                    {"declined", Outcome::no},
                                                    {"cancelled", Outcome::no},
                                                    {"canceled", Outcome::no},
                                                    {"unknown", Outcome::unclear},
                                                    {"wrong person", Outcome::wrong_person}};
  if (value.is_boolean() && tie.values.empty()) return value == true ? Outcome::yes : Outcome::no;
  const std::string word = search_key(value.is_string() ? value.get<std::string>() : value.dump());
  for (const auto* meanings : {&tie.values, &usual}) {
    if (const auto found = meanings->find(word); found != meanings->end()) return found->second;
  }
  return from_name<Outcome>(word);
}

std::optional<Evidence> check_tied(const Leaf& leaf, std::span<const Leaf> result, const Tie& tie,
                                   const HeardLeg& leg) {
  if (auto claimed = meaning_of(leaf.value, tie)) {
    if (!tie.ask) return check_answer(*claimed, tie.question, leg);
    const Reading& reading = leg.reading_as(*tie.ask);
    // "Booked" holds for another time than the first, if the result names it.
    const auto names_their_time = [&](const Leaf& other) {
      return other.kind == Leaf::Kind::time && other.when.clock &&
             check_figure(other, reading, leg).value_or(Evidence{}).status == Support::supported;
    };
    if (claimed == Outcome::yes && reading.outcome == Outcome::moved &&
        std::ranges::any_of(result, names_their_time))
      claimed = Outcome::moved;
    return check_choice(*claimed, leaf, reading, leg);
  }
  if (leaf.kind == Leaf::Kind::choice || leaf.kind == Leaf::Kind::prose)
    return Evidence{.reason = "What this value means is unknown: list it under the field's values."};
  return tie.ask ? check_figure(leaf, leg.reading_as(*tie.ask), leg) : std::nullopt;
}

}  // namespace readback::review
