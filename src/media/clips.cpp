#include "media/clips.hpp"

#include <fmt/format.h>
#include <sndfile.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmath>
#include <numeric>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

// libsndfile and espeak-ng both want files.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view content = "") : descriptor_(memfd_create("audio", MFD_CLOEXEC)) {
    if (pwrite(descriptor_, content.data(), content.size(), 0) != std::ssize(content))
      throw std::system_error(errno, std::generic_category(), "audio");
  }
  ~MemoryFile() { close(descriptor_); }
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;

  int descriptor() const { return descriptor_; }

  std::string content() const {
    std::string bytes(lseek(descriptor_, 0, SEEK_END), 0);
    bytes.resize(std::max<ssize_t>(pread(descriptor_, bytes.data(), bytes.size(), 0), 0));
    return bytes;
  }

 private:
  int descriptor_;
};

using SoundFile = std::unique_ptr<SNDFILE, int (*)(SNDFILE*)>;

Samples without_silent_ends(const Samples& samples, int rate) {
  const std::size_t window = rate / 100;
  std::size_t begin = 0;
  std::size_t end = samples.size();
  const auto is_heard = [&](std::size_t at) { return is_audible(std::span(samples).subspan(at, window)); };
  while (begin + window <= end && !is_heard(begin)) begin += window;
  while (begin + window <= end && !is_heard(end - window)) end -= window;
  return begin + window <= end ? Samples(&samples[begin], samples.data() + end) : Samples();
}

Samples decode_clip(std::string_view bytes, const std::string& name, int rate) {
  const MemoryFile memory(bytes);
  SF_INFO format{};
  const SoundFile file(sf_open_fd(memory.descriptor(), SFM_READ, &format, 0), sf_close);
  if (!file) throw BadInput(name + ": is not a WAV or FLAC file that can be read");
  if (format.samplerate < 4'000 || format.samplerate > 192'000)
    throw BadInput(fmt::format("{}: has {} samples a second, where 4,000 to 192,000 can be read", name,
                               format.samplerate));
  Samples mono;
  std::vector<float> frame(format.channels);
  while (sf_readf_float(file.get(), frame.data(), 1) == 1) {
    if (mono.size() > limits::clip_seconds * format.samplerate)
      throw BadInput(fmt::format("{}: is longer than the limit of {} s", name, limits::clip_seconds));
    const double mean = std::accumulate(frame.begin(), frame.end(), 0.0) / format.channels;
    mono.push_back(static_cast<std::int16_t>(std::lround(std::fmax(std::fmin(mean, 1), -1) * INT16_MAX)));
  }
  Samples clip = without_silent_ends(resampled(mono, format.samplerate, rate), rate);
  if (clip.empty()) throw BadInput(name + ": has nothing that can be heard");
  return clip;
}

}  // namespace

Samples load_clip(const std::string& path, int rate) {
  return decode_clip(read_file(path, limits::audio_file_bytes), path, rate);
}

Samples speak(const std::string& text, const std::string& locale, int rate) {
  // On its standard input, where no text can be taken for an option.
  const MemoryFile words(text);
  const MemoryFile sound;
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, words.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, sound.descriptor(), STDOUT_FILENO);
  const std::string language = lowercase(locale.substr(0, 2));
  const std::array<const char*, 6> arguments{"espeak-ng", "--stdin",        "--stdout",
                                             "-v",        language.c_str(), nullptr};
  std::array<char*, 1> no_secrets{};
  pid_t child = 0;
  const int error = posix_spawnp(&child, arguments[0], &files, nullptr, const_cast<char**>(arguments.data()),
                                 no_secrets.data());
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw BadInput("espeak-ng: is needed to turn text into speech, and is not installed");
  waitpid(child, nullptr, 0);
  return decode_clip(sound.content(), fmt::format(R"(espeak-ng's "{}")", one_line(text, 40)), rate);
}

std::string stereo_wav(std::string_view left, std::string_view right) {
  Samples both(2 * std::max(left.size(), right.size()));
  for (const auto& [first, audio] : {std::pair{0U, left}, {1U, right}}) {
    const Samples samples = from_mulaw(audio);
    for (std::size_t index = 0; index < samples.size(); ++index) both[2 * index + first] = samples[index];
  }
  const MemoryFile memory;
  SF_INFO format{.samplerate = phone_rate, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
  sf_write_short(SoundFile(sf_open_fd(memory.descriptor(), SFM_WRITE, &format, 0), sf_close).get(),
                 both.data(), std::ssize(both));
  return memory.content();
}

}  // namespace readback
