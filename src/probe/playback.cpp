#include "probe/playback.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace readback::probe {
namespace {

constexpr std::size_t window = samples_in(10ms);
// A shorter silence is part of a word, and a shorter gap is lost in one.
constexpr std::size_t shortest_silence = samples_in(100ms);
// A service cannot fill our memory with what would never be heard.
constexpr std::size_t longest_queue = samples_in(5min);
constexpr std::size_t most_marks = 100'000;

}  // namespace

void Playback::queue(std::string_view audio, Moment now) {
  if (audio.empty()) return;
  got_audio_ = true;
  const bool was_speaking = !std::exchange(was_cleared_, false) && !sounds_.empty() &&
                            sounds_.back().span.end + 2 * window >= heard_.size();
  if (was_speaking && now >= heard_.size() + shortest_silence) dry_spells_.push_back({heard_.size(), now});
  heard_.resize(std::max(heard_.size(), now), silent_sample);
  heard_ += audio.substr(0, now + longest_queue - std::min(heard_.size(), now + longest_queue));
  listen();
}

void Playback::listen() {
  for (; listened_to_ + window <= heard_.size(); listened_to_ += window) {
    const std::string_view audio = std::string_view(heard_).substr(listened_to_, window);
    if (audio.find_first_not_of(silent_sample) == std::string_view::npos) continue;
    const Samples samples = from_mulaw(audio);
    if (!is_audible(samples)) continue;
    if (sounds_.empty() || listened_to_ > sounds_.back().span.end + shortest_silence) {
      const auto stirs = [&](std::int16_t sample) { return sample != samples[0]; };
      sounds_.push_back({{listened_to_ + (std::ranges::find_if(samples, stirs) - samples.begin()) - 1}});
    }
    sounds_.back().span.end = listened_to_ + window;
    sounds_.back().audible += window;
  }
}

void Playback::mark(std::string name) {
  if (marks_.size() < most_marks) marks_.emplace_back(heard_.size(), std::move(name));
}

void Playback::clear(Moment now) {
  was_cleared_ = true;
  if (heard_.size() > now) clearings_.push_back(now);
  heard_.resize(std::min(heard_.size(), now));
  listened_to_ = std::min(listened_to_, now / window * window);
  while (!sounds_.empty() && sounds_.back().span.begin >= now) sounds_.pop_back();
  if (!sounds_.empty()) {
    Sound& last = sounds_.back();
    last.span.end = std::min(last.span.end, now);
    last.audible = std::min(last.audible, last.span.end - last.span.begin);
  }
  for (auto& mark : marks_) mark.first = std::min(mark.first, now);
}

std::optional<Moment> Playback::next_mark_due() const {
  return marks_.empty() ? std::nullopt : std::optional(marks_.front().first);
}

std::optional<std::string> Playback::take_due_mark(Moment now) {
  if (marks_.empty() || marks_.front().first > now) return std::nullopt;
  std::string name = std::move(marks_.front().second);
  marks_.pop_front();
  return name;
}

std::optional<Span> Playback::first_sound_after(Moment moment) const {
  const auto later =
      std::ranges::upper_bound(sounds_, moment, {}, [](const Sound& sound) { return sound.span.end; });
  const auto found = std::ranges::find_if(later, sounds_.end(), &Sound::counts);
  return found == sounds_.end() ? std::nullopt : std::optional(found->span);
}

Moment Playback::end_of_sound_before(Moment moment) const {
  for (const Sound& sound : std::views::reverse(sounds_)) {
    if (sound.counts() && sound.span.begin < moment) return sound.span.end;
  }
  return 0;
}

std::optional<Moment> Playback::end_of_speech_at(Moment moment) const {
  constexpr std::size_t longest_pause = samples_in(600ms);
  const auto cleared = std::ranges::lower_bound(clearings_, moment);
  const Moment cut_off = cleared == clearings_.end() ? SIZE_MAX : *cleared;
  std::optional<Moment> end;
  for (auto sound = first_sound_after(moment);
       sound && sound->begin < std::min(end.value_or(moment) + longest_pause, cut_off);
       sound = first_sound_after(*end))
    end = sound->end;
  // It may have been cleared in a pause.
  if (!end && cut_off - moment < longest_pause) return moment;
  return end ? std::optional(std::min(*end, cut_off)) : std::nullopt;
}

std::vector<Span> Playback::gaps_within(Span listening) const {
  std::vector<Span> gaps;
  for (const Span dry : dry_spells_) {
    const auto resumed = first_sound_after(dry.end);
    if (dry.begin >= listening.begin && dry.end <= listening.end && resumed &&
        resumed->begin < dry.end + shortest_silence)
      gaps.push_back(dry);
  }
  return gaps;
}

}  // namespace readback::probe
