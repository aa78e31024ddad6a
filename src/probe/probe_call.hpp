#pragma once

#include <functional>
#include "base/crypto.hpp"
#include "probe/caller.hpp"

namespace readback::probe {

enum class Check { admission, stream, audio, token, record, hang_up, limits };
constexpr auto names_of(Check /*tag*/) {
  return std::array{"admission", "stream", "audio", "token", "record", "hang_up", "limits"};
}

struct Failure {
  Check check;
  std::string message;
  bool operator==(const Failure&) const = default;
};

// One call, as each stage of a run leaves it.
struct ProbeCall {
  void fail(Check check, std::string message) { failures.push_back({check, std::move(message)}); }
  bool has_failed() const { return !failures.empty(); }

  std::string call_sid = "CA" + SystemRandom().id();
  std::string url;
  StreamParameters parameters;
  std::string token;
  std::optional<Duration> admission_time;

  std::optional<Duration> connect_time;  // Nothing unless the stream opened.
  bool hung_up = false;                  // Rather than being cut off.
  bool got_audio = false;
  Duration duration{};
  Figures figures;
  std::vector<std::int32_t> lateness_us;  // Of each frame.
  std::string said;
  std::string heard;

  bool token_was_replayed = false;
  std::optional<bool> has_card;
  Json timeline = Json::array();

  std::vector<Failure> failures;
  std::vector<std::string> warnings;
};

// Asked often. Once it holds, calls hang up, and a run only clears up.
using ShouldStop = std::function<bool()>;

}  // namespace readback::probe
