#include "media/stream_messages.hpp"

#include <fmt/format.h>

#include "base/crypto.hpp"
#include "base/json.hpp"
#include "media/audio.hpp"

namespace readback {

StreamMessage read_stream_message(std::string_view text) {
  const Json json = parse_json_or_null(text);
  const std::string event = text_member(json, "event");
  const Json& details = member(json, event);
  StreamMessage message{from_name<StreamEvent>(event).value_or(StreamEvent::other),
                        text_member(json, "streamSid")};
  if (message.event == StreamEvent::media) message.content = from_base64(text_member(details, "payload"));
  if (message.event == StreamEvent::dtmf) message.content = text_member(details, "digit");
  if (message.event == StreamEvent::mark) message.content = text_member(details, "name");
  if (message.event != StreamEvent::start) return message;
  message.content = text_member(details, "callSid");
  if (message.stream_sid.empty()) message.stream_sid = text_member(details, "streamSid");
  for (const auto& parameter : member(details, "customParameters").items()) {
    if (parameter.value().is_string()) message.parameters[parameter.key()] = parameter.value();
  }
  return message;
}

ServiceMessages::ServiceMessages(const std::string& stream_sid) : quoted_sid_(to_line(stream_sid)) {}

std::string ServiceMessages::media(std::string_view audio) const {
  return fmt::format(R"({{"event":"media","streamSid":{},"media":{{"payload":"{}"}}}})", quoted_sid_,
                     to_base64(audio));
}

std::string ServiceMessages::mark(const std::string& name) const {
  return fmt::format(R"({{"event":"mark","streamSid":{},"mark":{{"name":{}}}}})", quoted_sid_, to_line(name));
}

std::string ServiceMessages::clear() const {
  return fmt::format(R"({{"event":"clear","streamSid":{}}})", quoted_sid_);
}

std::string CallerMessages::connected() {
  return R"({"event":"connected","protocol":"Call","version":"1.0.0"})";
}

std::string CallerMessages::start(const StreamParameters& parameters) {
  return numbered(
      StreamEvent::start,
      to_line({{"accountSid", account_sid_},
               {"streamSid", stream_sid_},
               {"callSid", call_sid_},
               {"tracks", {"inbound"}},
               {"mediaFormat", {{"encoding", "audio/x-mulaw"}, {"sampleRate", phone_rate}, {"channels", 1}}},
               {"customParameters", parameters}}));
}

std::string CallerMessages::frame(std::string_view audio) {
  const Duration timestamp = frame_length * frames_++;
  return numbered(StreamEvent::media,
                  fmt::format(R"({{"track":"inbound","chunk":"{}","timestamp":"{}","payload":"{}"}})",
                              frames_, timestamp.count(), to_base64(audio)));
}

std::string CallerMessages::key(char digit) {
  return numbered(StreamEvent::dtmf, to_line({{"track", "inbound_track"}, {"digit", std::string(1, digit)}}));
}

std::string CallerMessages::mark(const std::string& name) {
  return numbered(StreamEvent::mark, to_line({{"name", name}}));
}

std::string CallerMessages::stop() {
  return numbered(StreamEvent::stop, to_line({{"accountSid", account_sid_}, {"callSid", call_sid_}}));
}

std::string CallerMessages::numbered(StreamEvent event, std::string_view details) {
  return fmt::format(R"({{"event":"{0}","sequenceNumber":"{1}","{0}":{2},"streamSid":"{3}"}})",
                     name_of(event), ++sequence_, details, stream_sid_);
}

}  // namespace readback
