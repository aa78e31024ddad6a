#pragma once

#include <optional>
#include <string>

#include "media/audio.hpp"

namespace readback {

// The messages of a session with Gemini Live.

inline constexpr const char* live_path =
    "/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent";
inline constexpr int live_output_rate = 24'000;

// `handle` takes up an earlier session. It is empty for a new one.
std::string live_setup(const std::string& model, const std::string& instructions, const std::string& handle);
std::string live_text(const std::string& text);
// It goes at the phone's own rate, which the model takes as it is.
std::string live_audio(std::string_view phone_audio);

struct LiveEvent {
  bool is_ready = false;
  bool has_content = false;
  std::string pcm;
  int rate = live_output_rate;
  std::string callers_words;  // Fragments, to be joined as they are.
  std::string models_words;
  bool interrupted = false;
  bool turn_complete = false;
  std::string handle;
  bool goes_away = false;
};

LiveEvent read_live_event(std::string_view text);

}  // namespace readback
