#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "base/time.hpp"
#include "calls/transcript.hpp"

namespace readback {

// A call as CALL-E v2 reports it. Its enums stay text, because the provider adds to them.
struct CalleCall {
  std::string id;
  std::string status;
  std::string outcome;
  std::string result_status;
  Transcript transcript;
  Json result;
  Json metadata;
  std::string error_code;
  std::string error_detail;
  std::optional<Instant> created_at;
  std::optional<Instant> completed_at;
  std::optional<Duration> billed;
  std::optional<double> score;  // Of its confidence, from 0 to 1. Few replies have one.
};

struct CalleEvent {
  std::string id;
  std::string type;
  std::optional<Instant> created_at;
  std::string call_id;
  // Of speech.
  Speaker speaker = Speaker::unknown;
  std::optional<int> turn;
  std::string text;
};

// These pass over fields that they do not know, and give nothing for a body of another kind.
std::optional<CalleCall> read_calle_call(const Json& body);
std::optional<std::vector<CalleEvent>> read_calle_events(const Json& body);

}  // namespace readback
