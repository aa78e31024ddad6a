#include "review/heard_leg.hpp"

#include <algorithm>

namespace readback::review {

HeardLeg::HeardLeg(Leg& leg, const Judge& judge, Question question)
    : leg_(leg), judge_(judge), question_(std::move(question)), redacted_(redact_turns(leg.turns)) {}

const Reading& HeardLeg::reading_as(Ask ask) const {
  std::optional<Reading>& reading = readings_.at(static_cast<std::size_t>(ask));
  if (!reading) {
    Question question = question_;
    question.ask = ask;
    reading = judge_.read(question, leg_.turns);
  }
  return *reading;
}

std::optional<std::size_t> HeardLeg::turn_of(Role role) const {
  const std::vector<Quote>& quotes = reading().evidence;
  const auto found = std::ranges::find(quotes, role, &Quote::role);
  return found == quotes.end() ? std::nullopt : std::optional(found->turn);
}

bool HeardLeg::reached_a_person() const {
  for (std::size_t turn = 0; turn < size(); ++turn) {
    if (speech().is_persons(turn) && !speech().tokens_of({turn}).empty()) return !reached_a_machine();
  }
  return false;
}

bool HeardLeg::has_a_reply() const {
  const auto first = std::ranges::find(leg_.turns, Speaker::bot, &Turn::speaker);
  return std::ranges::count(first, leg_.turns.end(), Speaker::user, &Turn::speaker) > 0;
}

std::optional<std::pair<Remark, std::size_t>> HeardLeg::reply_to(std::size_t turn) const {
  // An answer that comes after more than this is to something else.
  constexpr std::size_t most_turns = 4;
  std::size_t first = turn;
  while (first < size() && first - turn < most_turns && !speech().is_persons(first)) ++first;
  std::size_t end = first;
  while (end < size() && speech().is_persons(end)) ++end;
  if (end == first) return std::nullopt;
  const auto turns = std::span(leg_.turns).subspan(turn, end - turn);
  return std::pair(
      judge_.last_remark({.ask = Ask::booking, .name = question_.name}, {turns.begin(), turns.end()}), first);
}

}  // namespace readback::review
