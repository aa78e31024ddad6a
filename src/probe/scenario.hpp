#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>
#include "base/json.hpp"
#include "base/mode.hpp"
#include "media/stream_messages.hpp"

namespace readback::probe {

// One thing that the caller does: speak, or press keys.
struct Move {
  std::string audio;  // Whole frames, whose last ends with the speech.
  std::string keys;
  std::optional<Duration> interrupts_after;  // From when the service starts to speak.
};

struct Patience {
  Duration for_greeting = 10s;
  Duration pause = 1s;  // Of silence, after which the service has finished.
  Duration quiet = 3s;  // Before hanging up.
  Duration for_reply = quiet;
  Duration listening = 30s;
  Duration for_record = 5s;
};

// A JSON Pointer.
using Pointer = std::string;

struct TokenSource {
  std::string url;  // Empty when the webhook gives the token, or there is none.
  std::string method;
  Pointer token;
  Pointer stream_url;
  std::string parameter;
  bool is_one_time = true;
};

struct VoiceWebhook {
  std::string url;
  std::string auth_token;
  std::string to;  // The number that was rung.
};

struct SessionQuery {
  std::string url;
  Pointer end_reason;
  std::string hang_up;
};

struct RecordsQuery {
  std::string url;
  Pointer list;
  Pointer duration;
  Duration unit{};
  Pointer card;
  Pointer timeline;
  Pointer archive;
  std::vector<std::string> contains;
  std::vector<std::string> lacks;
};

struct Limits {
  std::optional<Duration> greeting;
  std::optional<Duration> reply;
  std::optional<Duration> gap;
  std::optional<Duration> yielding;
  bool needs_card = false;
};

// docs/probe.md describes the file. Its addresses may hold {call_sid}.
struct Scenario {
  std::string name;
  Mode reach = Mode::live;  // The sandbox keeps to this machine.
  std::string url;
  StreamParameters parameters;
  std::string key;  // Borne to every address but the webhook and the stream.
  std::string account_sid;
  TokenSource token;
  std::optional<VoiceWebhook> webhook;
  std::optional<SessionQuery> session;
  std::optional<RecordsQuery> records;
  std::vector<std::string> cleanup;
  std::vector<Move> moves;
  Patience patience;
  Limits limits;
  int warm_calls = 0;
};

// The service that a [readback] table with no url means.
struct OwnService {
  std::string url;
  std::string key;
};

inline std::string scenario_name(const std::string& path) { return std::filesystem::path(path).stem(); }

// With its clips made. Throws BadInput with the file, line and setting of the first fault.
Scenario load_scenario(const std::string& path, const OwnService& own, Mode reach);

// Why a stream must not be opened at `url`. Nothing when it may.
std::optional<std::string> fault_in_stream_url(const std::string& url, Mode reach);

}  // namespace readback::probe
