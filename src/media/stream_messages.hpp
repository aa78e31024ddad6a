#pragma once

#include <map>
#include <string>

#include "base/names.hpp"

namespace readback {

// Twilio's Media Streams messages, in both directions.

enum class StreamEvent { connected, start, media, dtmf, mark, stop, clear, other };
constexpr auto names_of(StreamEvent /*tag*/) {
  return std::array{"connected", "start", "media", "dtmf", "mark", "stop", "clear", "other"};
}

using StreamParameters = std::map<std::string, std::string>;

struct StreamMessage {
  StreamEvent event = StreamEvent::other;  // Also for what is no JSON.
  std::string stream_sid;
  std::string content;  // The audio, the key, the mark's name or, of a start, the call's SID.
  StreamParameters parameters;
};

StreamMessage read_stream_message(std::string_view text);

// What a service sends.
class ServiceMessages {
 public:
  explicit ServiceMessages(const std::string& stream_sid = "");

  std::string media(std::string_view audio) const;
  std::string mark(const std::string& name) const;
  std::string clear() const;

 private:
  std::string quoted_sid_;
};

// What Twilio sends, numbered as it does. The SIDs are letters and digits.
class CallerMessages {
 public:
  CallerMessages(std::string account_sid, std::string call_sid, std::string stream_sid)
      : account_sid_(std::move(account_sid)),
        call_sid_(std::move(call_sid)),
        stream_sid_(std::move(stream_sid)) {}

  const std::string& stream_sid() const { return stream_sid_; }

  static std::string connected();
  std::string start(const StreamParameters& parameters);
  std::string frame(std::string_view audio);
  std::string key(char digit);
  std::string mark(const std::string& name);
  std::string stop();

 private:
  std::string numbered(StreamEvent event, std::string_view details);

  std::string account_sid_;
  std::string call_sid_;
  std::string stream_sid_;
  int sequence_ = 0;
  int frames_ = 0;
};

}  // namespace readback
