#pragma once

#include <array>
#include <optional>

#include "judge/judge.hpp"
#include "review/privacy.hpp"
#include "review/review.hpp"

namespace readback::review {

// A leg that has been redacted and read, which is all that the checks see. Its turns count from its own
// first.
class HeardLeg {
 public:
  // Redacts `leg`, which must outlive it.
  HeardLeg(Leg& leg, const Judge& judge, Question question);

  const Leg& leg() const { return leg_; }
  const Speech& speech() const { return redacted_.speech; }
  const std::vector<Secret>& secrets() const { return redacted_.secrets; }
  const Question& question() const { return question_; }
  std::size_t size() const { return leg_.turns.size(); }

  const Reading& reading() const { return reading_as(question_.ask); }
  const Reading& reading_as(Ask ask) const;
  // The turn of the reading's quote in that role.
  std::optional<std::size_t> turn_of(Role role) const;
  bool reached_a_machine() const { return reading().outcome == Outcome::voicemail; }
  bool reached_a_person() const;
  bool has_a_reply() const;

  // What the person said next after the agent's turn, with its first turn. Nothing when they said nothing.
  std::optional<std::pair<Remark, std::size_t>> reply_to(std::size_t turn) const;
  std::optional<std::size_t> agent_claims_recorded() const {
    return judge_.agent_claims_recorded(leg_.turns);
  }

  Citation cite(Stretch words) const {
    return {leg_.first_turn + words.turn, std::string(speech().text_of(words))};
  }

 private:
  const Leg& leg_;
  const Judge& judge_;
  Question question_;
  RedactedSpeech redacted_;
  mutable std::array<std::optional<Reading>, names_of(Ask{}).size()> readings_;
};

}  // namespace readback::review
