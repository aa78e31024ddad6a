#pragma once

#include <string>

#include "media/audio.hpp"

namespace readback {

// Audio that is made ahead of a call, in mono at `rate`, from its first audible moment to its last.

// From a WAV or FLAC file. Throws BadInput, naming it, when it is unreadable, silent or too long.
Samples load_clip(const std::string& path, int rate = phone_rate);

// From the program espeak-ng. Throws BadInput when that is not installed.
Samples speak(const std::string& text, const std::string& locale, int rate = phone_rate);

// Phone audio for the left and for the right.
std::string stereo_wav(std::string_view left, std::string_view right);

}  // namespace readback
