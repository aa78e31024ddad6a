#include "line/screening.hpp"

#include <re2/re2.h>
#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/health.hpp"
#include "language/redaction.hpp"

namespace readback::line {

std::string redacted_for_record(std::string_view speech) {
  static const RE2 figures(R"(\p{Nd}[\p{Nd}/.-]+\p{Nd})");
  std::string text = redact(speech, 2);
  RE2::GlobalReplace(&text, figures, std::string(number_mark));
  return without_health_words(without_emergency_words(std::move(text)));
}

Screening::Spoken& Screening::turn_for(Side side, std::string_view fragment, Duration at) {
  // The end of a turn may overtake its last fragments.
  constexpr Duration latest_fragment = 1'500ms;
  std::optional<std::size_t>& latest = latest_.at(static_cast<std::size_t>(side));
  const bool was_over = std::exchange(is_over_.at(static_cast<std::size_t>(side)), false);
  const auto goes_on = [&](const Spoken& turn) {
    return at - turn.last_heard < latest_fragment && (fragment[0] < 'A' || fragment[0] > 'Z') &&
           std::string_view(".?!").find(turn.text.back()) == std::string_view::npos;
  };
  if (!latest || (was_over && !goes_on(turns_[*latest]))) {
    latest = turns_.size();
    turns_.push_back({side, "", at});
  }
  turns_[*latest].last_heard = at;
  return turns_[*latest];
}

std::vector<std::size_t> Screening::hear(Side side, std::string_view fragment, Duration at) {
  // Further back than this, no phrase can have begun.
  constexpr std::size_t longest_phrase = 200;
  std::vector<std::size_t> set_off;
  bytes_ += fragment.size();
  if (fragment.empty() || bytes_ > limits::review_speech_bytes) return set_off;
  Spoken& turn = turn_for(side, fragment, at);
  const std::string recent =
      turn.text.substr(turn.text.size() - std::min(turn.text.size(), longest_phrase)).append(fragment);
  turn.text += fragment;

  const std::string words = " " + search_key(recent) + " ";
  for (std::size_t index = 0; index < rules_.size(); ++index) {
    const Rule& rule = rules_[index];
    if ((rule.hears != side && rule.hears != Side::both) || std::ranges::count(turn.set_off, index) > 0)
      continue;
    const auto is_said = [&](const std::string& phrase) {
      return words.find(" " + phrase + " ") != std::string::npos;
    };
    const bool is_emergency =
        rule.id == emergency_rule && (mentions(recent, "danger") || mentions(recent, "emergency"));
    if (!is_emergency && std::ranges::none_of(rule.phrases, is_said)) continue;
    turn.set_off.push_back(index);
    if (std::ranges::count(screened_, rule.id) == 0) screened_.push_back(rule.id);
    set_off.push_back(index);
  }
  return set_off;
}

void Screening::note_announcement(const std::string& text, Duration at) {
  turns_.push_back({Side::both, text, at});
}

Json Screening::transcript() const {
  Json turns = Json::array();
  for (const Spoken& turn : turns_) {
    const std::string text = one_line(turn.text, limits::review_speech_bytes);
    turns.push_back({{"speaker", turn.side == Side::both ? "line" : name_of(turn.side)},
                     {"text", turn.side == Side::both ? text : redacted_for_record(text)},
                     {"at_ms", turn.at}});
  }
  return turns;
}

}  // namespace readback::line
