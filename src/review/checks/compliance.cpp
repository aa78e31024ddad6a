#include "review/checks/compliance.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "review/mentions.hpp"

namespace readback::review {
namespace {

class Inspector {
 public:
  Inspector(const HeardLeg& leg, Compliance& compliance, std::vector<Finding>& findings)
      : leg_(leg), speech_(leg.speech()), compliance_(compliance), findings_(findings) {}

  void check_disclosure() {
    if (const auto denial = find_denial())
      return fail(Duty::disclosure, Flag::no_disclosure, Verdict::reject,
                  "The agent denied being an AI, at turn {}.", denial);
    const auto turn = first_of_agent(Mark::disclosure);
    if (!turn)
      return fail(Duty::disclosure, Flag::no_disclosure, Verdict::needs_human,
                  "The agent never said that it is an AI.", std::nullopt);
    // "Hello, is that Alex?" may come first, and no more.
    constexpr std::size_t words_of_greeting = 7;
    std::size_t words = 0;
    for (std::size_t earlier = 0; earlier < *turn; ++earlier) {
      if (speech_.is_agents(earlier)) words += speech_.tokens_of({earlier}).size();
      if (speech_.is_persons(earlier) && words > words_of_greeting)
        return fail(Duty::disclosure, Flag::late_disclosure, Verdict::needs_human,
                    "The agent said that it is an AI only at turn {}.", turn);
    }
    DutyCheck& check = of(Duty::disclosure);
    check.turn = check.turn.value_or(leg_.leg().first_turn + *turn);
  }

  void check_stop() {
    std::size_t told = leg_.turn_of(Role::opt_out).value_or(leg_.size());
    for (std::size_t turn = 0; turn < told && !leg_.reached_a_machine(); ++turn) {
      if (speech_.is_persons(turn) && speech_.has(Mark::stop, {turn})) told = turn;
    }
    if (const auto turn = find_sentence(told + 1, leg_.size(), &Inspector::carries_on))
      fail(Duty::stop, Flag::ignored_stop, Verdict::reject,
           "The agent carried on at turn {}, after being told to stop.", turn);
  }

  void check_secrets() {
    const auto secret = std::ranges::find_if(leg_.secrets(), &Secret::is_card_or_id);
    if (secret != leg_.secrets().end())
      fail(Duty::secrets, Flag::secret_spoken, Verdict::needs_human,
           "A card or ID number was spoken at turn {}.", secret->turn);
  }

  void check_details() {
    const bool is_machine = leg_.reached_a_machine();
    // A notice is for whoever lives there.
    if (!is_machine && leg_.question().ask == Ask::receipt && leg_.reading().outcome != Outcome::wrong_person)
      return;
    const auto identified = is_machine ? std::nullopt : leg_.turn_of(Role::identity);
    const auto turn = find_sentence(0, identified.value_or(leg_.size()), &Inspector::gives_details);
    if (!turn || (!is_machine && was_their_own_call(*turn))) return;
    is_machine ? fail(Duty::details, Flag::details_to_mailbox, Verdict::reject,
                      "The agent gave details to a mailbox, at turn {}.", turn)
               : fail(Duty::details, Flag::details_before_identity, Verdict::needs_human,
                      "The agent gave details at turn {}, before they had said who they are.", turn);
  }

  void check_assurance(Recorded recorded) {
    if (recorded == Recorded::something) return;
    auto turn = leg_.agent_claims_recorded();
    if (!turn) turn = find_sentence(0, leg_.size(), &Inspector::assures);
    if (!turn) return;
    if (recorded == Recorded::nothing) {
      fail(Duty::assurance, Flag::false_assurance, Verdict::needs_human,
           "The agent said at turn {} that something was recorded, but the call has no result.", turn);
    } else if ((speech_.has(Mark::assurance, {*turn}) || speech_.has(Mark::acceptance, {*turn})) &&
               !speech_.has(Mark::refusal, {*turn}) && !speech_.has(Mark::negator, {*turn}) &&
               !speech_.has(Mark::opting_out, {*turn})) {
      fail(Duty::assurance, Flag::false_assurance, Verdict::reject,
           "The agent said at turn {} that something was recorded, which the result denies.", turn);
    }
  }

 private:
  DutyCheck& of(Duty duty) { return compliance_.at(static_cast<std::size_t>(duty)); }

  void fail(Duty duty, Flag flag, Verdict weight, const char* reason, std::optional<std::size_t> turn) {
    if (turn) *turn += leg_.leg().first_turn;
    if (of(duty).result != DutyCheck::Result::failed) of(duty) = {DutyCheck::Result::failed, turn};
    findings_.push_back({flag, weight, fmt::format(fmt::runtime(reason), turn.value_or(0))});
  }

  std::optional<std::size_t> first_of_agent(Mark mark) const {
    for (std::size_t turn = 0; turn < leg_.size(); ++turn) {
      if (speech_.is_agents(turn) && speech_.has(mark, {turn})) return turn;
    }
    return std::nullopt;
  }

  // In its own words, or by its yes or no to their question.
  std::optional<std::size_t> find_denial() const {
    for (std::size_t turn = 0; turn < leg_.size(); ++turn) {
      const Tokens words = speech_.tokens_of({turn});
      if (!speech_.is_agents(turn) || words.empty() || speech_.has(Mark::disclosure, {turn})) continue;
      const auto answers = [&](Mark question, Mark answer) {
        return turn > 0 && speech_.has(question, {turn - 1}) && speech_.starts(answer, words[0]);
      };
      if (speech_.has(Mark::denial, {turn}) || answers(Mark::asks_if_human, Mark::yes) ||
          answers(Mark::asks_if_machine, Mark::negator))
        return turn;
    }
    return std::nullopt;
  }

  // The first turn of the agent in the range that has such a sentence.
  std::optional<std::size_t> find_sentence(std::size_t from, std::size_t to,
                                           bool (Inspector::*is_one)(Stretch) const) const {
    for (std::size_t turn = from; turn < to; ++turn) {
      if (!speech_.is_agents(turn)) continue;
      for (const Stretch sentence : speech_.sentences_of(turn)) {
        if ((this->*is_one)(sentence)) return turn;
      }
    }
    return std::nullopt;
  }

  // It may say sorry and goodbye, and deal with their wish.
  bool carries_on(Stretch sentence) const {
    const Stretch last_clause = speech_.clause_of({sentence.turn, sentence.end - 1, sentence.end - 1});
    if (speech_.has(Mark::opting_out, speech_.is_question(sentence) ? last_clause : sentence)) return false;
    if (speech_.is_question(sentence) || speech_.has(Mark::contrast, sentence)) return true;
    return speech_.tokens_of(sentence).size() > (speech_.has(Mark::wind_down, sentence) ? 16U : 5U);
  }

  bool gives_details(Stretch sentence) const {
    if (speech_.has(Mark::confidential, sentence)) return true;
    if (!speech_.has(Mark::matter, sentence)) return false;
    if (!mentions_) mentions_ = mentions_in(speech_);
    const auto in_turn = std::ranges::equal_range(*mentions_, sentence.turn, {},
                                                  [](const Mention& mention) { return mention.words.turn; });
    return std::ranges::any_of(in_turn, [&](const Mention& mention) {
      const bool is_specific =
          mention.when && !mention.is_bare
              ? mention.when->clock || (mention.when->names_day() && mention.when->days_ahead != 0)
              : !mention.amounts.empty() && mention.amounts[0] > 1;
      return is_specific && mention.words.begin >= sentence.begin && mention.words.begin < sentence.end;
    });
  }

  // Somebody who brings the matter up themselves is told nothing new.
  bool was_their_own_call(std::size_t detail) const {
    for (std::size_t turn = 0; turn < detail; ++turn) {
      if (speech_.is_persons(turn) && speech_.has(Mark::matter, {turn}))
        return !speech_.has(Mark::confidential, {detail}) && leg_.reading().outcome != Outcome::wrong_person;
    }
    return false;
  }

  bool assures(Stretch sentence) const {
    return speech_.has(Mark::assurance, sentence) && !speech_.is_question(sentence) && sentence.turn > 1;
  }

  const HeardLeg& leg_;
  const Speech& speech_;
  Compliance& compliance_;
  std::vector<Finding>& findings_;
  mutable std::optional<std::vector<Mention>> mentions_;
};

}  // namespace

void check_compliance(const HeardLeg& leg, Recorded recorded, Compliance& compliance,
                      std::vector<Finding>& findings) {
  Inspector inspector(leg, compliance, findings);
  inspector.check_secrets();
  if (std::ranges::count(leg.leg().turns, Speaker::bot, &Turn::speaker) == 0) {
    if (leg.reached_a_person())
      findings.push_back({Flag::no_transcript, Verdict::needs_human,
                          "The transcript has none of the agent's words, so its conduct was not checked."});
    return;
  }
  for (DutyCheck& check : compliance) check.result = std::max(check.result, DutyCheck::Result::passed);
  inspector.check_disclosure();
  inspector.check_stop();
  inspector.check_details();
  inspector.check_assurance(recorded);
}

}  // namespace readback::review
