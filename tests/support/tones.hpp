#pragma once

#include <cmath>
#include <numbers>

#include "media/audio.hpp"

namespace readback {

inline Samples tone(Duration length, double hertz = 440, int rate = phone_rate, double height = 8'000) {
  Samples samples(length.count() * rate / 1'000);
  for (std::size_t index = 0; index < samples.size(); ++index)
    samples[index] = static_cast<std::int16_t>(
        height * std::sin(2 * std::numbers::pi * hertz * static_cast<double>(index) / rate));
  return samples;
}

inline std::string beep(Duration length) { return to_mulaw(tone(length)); }

inline std::string hush(Duration length) { return std::string(samples_in(length), silent_sample); }

}  // namespace readback
