#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <algorithm>
#include "base/time.hpp"

namespace readback {

// Phone audio is G.711 mu-law, a byte a sample, and is held in strings.
inline constexpr int phone_rate = 8'000;
inline constexpr std::size_t frame_samples = 160;
inline constexpr Duration frame_length = 20ms;
inline constexpr char silent_sample = '\xFF';

using Samples = std::vector<std::int16_t>;

constexpr std::size_t samples_in(Duration length) { return length.count() * (phone_rate / 1'000); }
constexpr Duration length_of(std::size_t samples) { return Duration((samples + 4) / (phone_rate / 1'000)); }

std::string to_mulaw(std::span<const std::int16_t> samples);
Samples from_mulaw(std::string_view audio);

// As 16-bit little-endian PCM.
std::string_view pcm_bytes(std::span<const std::int16_t> samples);

// For a whole clip.
Samples resampled(std::span<const std::int16_t> samples, int from_rate, int to_rate);

// The root mean square about the mean, so that a constant, which nobody can hear, has none.
double loudness_of(std::span<const std::int16_t> samples);

// Whether a caller would hear this stretch of 10 or 20 ms. Comfort noise is below it.
bool is_audible(std::span<const std::int16_t> samples);

// Brings a stream of PCM down to phone audio as it comes. It holds back 1 ms, where soxr holds back whole
// frames.
class Downsampler {
 public:
  // Throws BadInput unless `rate` is a multiple of the phone's.
  explicit Downsampler(int rate);

  int rate() const { return step_ * phone_rate; }
  std::string take(std::string_view pcm);

 private:
  int step_;
  std::vector<std::int16_t> taps_;
  std::string pending_;
};

}  // namespace readback
