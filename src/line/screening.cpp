#include "line/screening.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/health.hpp"
#include "language/redaction.hpp"

namespace readback::line {

std::optional<std::size_t> Screening::hear(Side side, std::string_view fragment, Duration at) {
  // Further back than this, no phrase can have begun.
  constexpr std::size_t longest_phrase = 200;
  std::optional<std::size_t>& open = open_.at(static_cast<std::size_t>(side));
  if (fragment.empty() || (bytes_ += fragment.size()) > limits::review_speech_bytes) return std::nullopt;
  if (!open) {
    open = turns_.size();
    turns_.push_back({side, "", at});
  }
  Spoken& turn = turns_[*open];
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
    return index;
  }
  return std::nullopt;
}

void Screening::note_announcement(const std::string& text, Duration at) {
  turns_.push_back({Side::both, text, at});
}

Json Screening::transcript() const {
  // A number may be dictated a few digits to a turn.
  constexpr std::size_t fewest_digits = 3;
  Json turns = Json::array();
  for (const Spoken& turn : turns_) {
    const std::string text = one_line(turn.text, limits::review_speech_bytes);
    turns.push_back({{"speaker", turn.side == Side::both ? "line" : name_of(turn.side)},
                     {"text", turn.side == Side::both ? text
                                                      : without_health_words(without_emergency_words(
                                                            redact(text, fewest_digits)))},
                     {"at_ms", turn.at}});
  }
  return turns;
}

}  // namespace readback::line
