#include "probe/caller.hpp"

namespace readback::probe {
namespace {

constexpr std::size_t between_keys = samples_in(200ms);

std::size_t length_of_move(const Move& move) {
  return move.keys.empty() ? move.audio.size() : (move.keys.size() - 1) * between_keys + frame_samples;
}

}  // namespace

Caller::Step Caller::step() {
  static const std::string silence(frame_samples, silent_sample);
  Step step{silence};
  if ((spoken_.empty() || now() >= spoken_.back().end) && has_heard_enough()) {
    step.hangs_up = spoken_.size() == scenario_.moves.size();
    if (!step.hangs_up) spoken_.push_back({now(), now() + length_of_move(scenario_.moves[spoken_.size()])});
  }
  if (!spoken_.empty() && now() < spoken_.back().end) {
    const Move& move = scenario_.moves[spoken_.size() - 1];
    const std::size_t offset = now() - spoken_.back().begin;
    if (move.keys.empty()) step.frame = std::string_view(move.audio).substr(offset, frame_samples);
    if (!move.keys.empty() && offset % between_keys == 0) step.key = move.keys[offset / between_keys];
  }
  said_ += step.frame;
  return step;
}

bool Caller::has_heard_enough() const {
  const Patience& patience = scenario_.patience;
  const Moment since = spoken_.empty() ? 0 : spoken_.back().end;
  const auto sound = playback_.first_sound_after(since);
  if (!sound)
    return now() >= since + samples_in(spoken_.empty() ? patience.for_greeting : patience.for_reply);
  const Moment began = std::max(sound->begin, since);
  const bool is_last = spoken_.size() == scenario_.moves.size();
  if (const auto after = is_last ? std::nullopt : scenario_.moves[spoken_.size()].interrupts_after)
    return now() >= began + samples_in(*after);
  return now() >= since + samples_in(patience.listening) ||
         now() >=
             playback_.end_of_sound_before(SIZE_MAX) + samples_in(is_last ? patience.quiet : patience.pause);
}

Figures Caller::figures() const {
  Figures figures;
  // From the end of one move to the start of the next.
  const auto delay_within = [&](Moment since, std::size_t next) -> std::optional<Duration> {
    const Span listening{since, next < spoken_.size() ? spoken_[next].begin : now()};
    const auto sound = playback_.first_sound_after(since);
    if (!sound || sound->begin >= listening.end) return std::nullopt;
    std::ranges::copy(playback_.gaps_within(listening), std::back_inserter(figures.gaps));
    return length_of(std::max(sound->begin, since) - since);
  };
  figures.greeting = delay_within(0, 0);
  figures.heard_anything = playback_.end_of_sound_before(now()) > 0;
  for (std::size_t index = 0; index < spoken_.size(); ++index) {
    const Span spoken = spoken_[index];
    TurnFigures& turn =
        figures.turns.emplace_back(spoken, std::nullopt, scenario_.moves[index].interrupts_after.has_value());
    const auto quiet_from = turn.interrupted ? playback_.end_of_speech_at(spoken.begin) : std::nullopt;
    if (quiet_from && quiet_from <= now()) turn.yielded = length_of(*quiet_from - spoken.begin);
    // What it was saying before is no reply.
    const Moment since = std::max(spoken.end, quiet_from.value_or(0));
    if (const auto delay = since < now() ? delay_within(since, index + 1) : std::nullopt)
      turn.reply = *delay + length_of(since - spoken.end);
  }
  return figures;
}

}  // namespace readback::probe
