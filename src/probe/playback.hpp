#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "media/audio.hpp"

namespace readback::probe {

// A moment of a call, in samples from its start.
using Moment = std::size_t;

struct Span {
  Moment begin = 0;
  Moment end = 0;
};

// What the caller hears, and when. As at Twilio, audio waits its turn however fast it comes. Pure: `now`
// never goes back.
class Playback {
 public:
  void queue(std::string_view audio, Moment now);
  void mark(std::string name);
  // Drops what has not been played, which makes every mark due.
  void clear(Moment now);

  std::optional<Moment> next_mark_due() const;
  std::optional<std::string> take_due_mark(Moment now);

  // What is still queued counts too. Silence, hiss and clicks are no sound.
  std::optional<Span> first_sound_after(Moment moment) const;
  // 0 when there was none before `moment`.
  Moment end_of_sound_before(Moment moment) const;
  // When what was being said at `moment` was cleared, or fell silent for longer than a pause. Nothing when
  // nothing was.
  std::optional<Moment> end_of_speech_at(Moment moment) const;
  // Where it ran dry in the middle of a sound.
  std::vector<Span> gaps_within(Span listening) const;

  bool got_audio() const { return got_audio_; }
  const std::string& heard() const { return heard_; }

 private:
  struct Sound {
    Span span;
    std::size_t audible = 0;
    bool counts() const { return audible >= samples_in(50ms); }
  };

  void listen();

  std::string heard_;
  bool got_audio_ = false;
  bool was_cleared_ = false;
  Moment listened_to_ = 0;
  std::vector<Sound> sounds_;
  std::vector<Span> dry_spells_;
  std::vector<Moment> clearings_;
  std::deque<std::pair<Moment, std::string>> marks_;
};

}  // namespace readback::probe
