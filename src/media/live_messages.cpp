#include "media/live_messages.hpp"

#include <fmt/format.h>

#include <charconv>

#include "base/crypto.hpp"
#include "base/json.hpp"

namespace readback {

std::string live_setup(const std::string& model, const std::string& instructions, const std::string& handle) {
  return to_line({{"setup",
                   {{"model", "models/" + model},
                    {"generationConfig", {{"responseModalities", {"AUDIO"}}}},
                    {"systemInstruction", {{"parts", Json::array({{{"text", instructions}}})}}},
                    {"inputAudioTranscription", Json::object()},
                    {"outputAudioTranscription", Json::object()},
                    {"contextWindowCompression", {{"slidingWindow", Json::object()}}},
                    {"sessionResumption", handle.empty() ? Json::object() : Json{{"handle", handle}}}}}});
}

std::string live_text(const std::string& text) { return to_line({{"realtimeInput", {{"text", text}}}}); }

std::string live_audio(std::string_view phone_audio) {
  return fmt::format(R"({{"realtimeInput":{{"audio":{{"mimeType":"audio/pcm;rate={}","data":"{}"}}}}}})",
                     phone_rate, to_base64(pcm_bytes(from_mulaw(phone_audio))));
}

LiveEvent read_live_event(std::string_view text) {
  const Json json = parse_json_or_null(text);
  const Json& content = member(json, "serverContent");
  const Json& resumption = member(json, "sessionResumptionUpdate");
  LiveEvent event{
      .is_ready = json.contains("setupComplete"),
      .has_content = !content.is_null(),
      .callers_words = text_member(member(content, "inputTranscription"), "text"),
      .models_words = text_member(member(content, "outputTranscription"), "text"),
      .interrupted = member(content, "interrupted") == true,
      .turn_complete = member(content, "turnComplete") == true,
      .handle = member(resumption, "resumable") == true ? text_member(resumption, "newHandle") : "",
      .goes_away = json.contains("goAway")};
  for (const Json& part : member(member(content, "modelTurn"), "parts")) {
    const Json& data = member(part, "inlineData");
    const std::string type = text_member(data, "mimeType");
    if (!type.starts_with("audio/")) continue;
    if (const std::size_t equals = type.find('='); equals != std::string::npos)
      std::from_chars(type.data() + equals + 1, type.data() + type.size(), event.rate);
    event.pcm += from_base64(text_member(data, "data"));
  }
  return event;
}

}  // namespace readback
