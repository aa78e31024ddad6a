#include "media/audio.hpp"

#include <soxr.h>

#include <bit>
#include <cmath>
#include <cstring>
#include <numbers>
#include <numeric>

// In this order. Its G.711 is all in the headers.
#include <spandsp/telephony.h>
//
#include <spandsp/bit_operations.h>
//
#include <spandsp/g711.h>

#include "base/error.hpp"

namespace readback {

static_assert(std::endian::native == std::endian::little, "PCM goes on the wire as it is in memory");

std::string to_mulaw(std::span<const std::int16_t> samples) {
  std::string audio(samples.size(), silent_sample);
  std::ranges::transform(samples, audio.begin(),
                         [](std::int16_t sample) { return static_cast<char>(linear_to_ulaw(sample)); });
  return audio;
}

Samples from_mulaw(std::string_view audio) {
  Samples samples(audio.size());
  std::ranges::transform(audio, samples.begin(),
                         [](char byte) { return ulaw_to_linear(static_cast<std::uint8_t>(byte)); });
  return samples;
}

std::string_view pcm_bytes(std::span<const std::int16_t> samples) {
  return {reinterpret_cast<const char*>(samples.data()), samples.size_bytes()};
}

Samples resampled(std::span<const std::int16_t> samples, int from_rate, int to_rate) {
  if (from_rate == to_rate) return {samples.begin(), samples.end()};
  Samples output(samples.size() * to_rate / from_rate + 1);
  soxr_io_spec_t formats = soxr_io_spec(SOXR_INT16_I, SOXR_INT16_I);
  formats.flags = SOXR_NO_DITHER;
  std::size_t made = 0;
  if (const soxr_error_t error =
          soxr_oneshot(from_rate, to_rate, 1, samples.data(), samples.size(), nullptr, output.data(),
                       output.size(), &made, &formats, nullptr, nullptr))
    throw std::runtime_error(error);
  output.resize(made);
  return output;
}

double loudness_of(std::span<const std::int16_t> samples) {
  std::int64_t sum = 0;
  std::int64_t squares = 0;
  for (const std::int64_t sample : samples) {
    sum += sample;
    squares += sample * sample;
  }
  const auto count = std::max<std::int64_t>(std::ssize(samples), 1);
  return std::sqrt(static_cast<double>(squares * count - sum * sum)) / static_cast<double>(count);
}

bool is_audible(std::span<const std::int16_t> samples) {
  // 46 dB below full scale.
  constexpr double faintest = 160;
  // A step from one constant to another is only a click.
  constexpr int fewest_changes = 4;
  int changes = 0;
  for (std::size_t index = 1; index < samples.size(); ++index)
    changes += samples[index] != samples[index - 1] ? 1 : 0;
  return changes >= fewest_changes && loudness_of(samples) >= faintest;
}

Downsampler::Downsampler(int rate) : step_(rate / phone_rate) {
  if (rate % phone_rate != 0 || step_ < 1 || step_ > 6)
    throw BadInput("audio at " + std::to_string(rate) + " Hz cannot be played");
  // A windowed sinc, 2 ms long, that passes what a phone does.
  const int count = 16 * step_;
  const double cutoff = 3'400.0 / rate;
  for (int tap = 0; tap < count; ++tap) {
    const double angle = std::numbers::pi * (2 * tap - count + 1);
    const double window = 0.54 + 0.46 * std::cos(angle / (count - 1));
    taps_.push_back(
        static_cast<std::int16_t>(std::lround(INT16_MAX * window * 2 * std::sin(cutoff * angle) / angle)));
  }
  pending_.assign((count - step_) * sizeof(std::int16_t), 0);
}

std::string Downsampler::take(std::string_view pcm) {
  pending_ += pcm;
  Samples input(pending_.size() / sizeof(std::int16_t));
  std::memcpy(input.data(), pending_.data(), input.size() * sizeof(std::int16_t));
  Samples output;
  output.reserve(input.size() / step_);
  std::size_t at = 0;
  for (; at + taps_.size() <= input.size(); at += step_) {
    const std::int64_t sum = std::inner_product(taps_.begin(), taps_.end(), &input[at], std::int64_t{0});
    output.push_back(
        static_cast<std::int16_t>(std::clamp<std::int64_t>(sum / INT16_MAX, INT16_MIN, INT16_MAX)));
  }
  pending_.erase(0, at * sizeof(std::int16_t));
  return to_mulaw(output);
}

}  // namespace readback
