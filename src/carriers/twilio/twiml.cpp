#include "carriers/twilio/twiml.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "net/url.hpp"

namespace readback {
namespace {

constexpr std::size_t longest_say = 4'000;

class Twiml {
 public:
  using Attributes = std::vector<std::pair<const char*, std::string>>;

  static pugi::xml_node add_to(pugi::xml_node parent, const char* verb, const Attributes& attributes = {},
                               const std::string& text = "") {
    pugi::xml_node node = parent.append_child(verb);
    for (const auto& [name, value] : attributes) node.append_attribute(name) = value.c_str();
    if (!text.empty()) node.text() = text.c_str();
    return node;
  }

  pugi::xml_node add(const char* verb, const Attributes& attributes = {},
                     const std::string& text = "") const {
    return add_to(root, verb, attributes, text);
  }

  HttpResponse reply() const {
    std::ostringstream text;
    text << R"(<?xml version="1.0" encoding="UTF-8"?>)";
    root.print(text, "", pugi::format_raw);
    return {200, {{"content-type", "text/xml; charset=utf-8"}}, std::move(text).str()};
  }

  pugi::xml_document document;
  pugi::xml_node root = document.append_child("Response");
};

void add_say(pugi::xml_node parent, std::string_view line, const Voice& voice) {
  while (!line.empty()) {
    const std::size_t end = line.size() > longest_say ? line.rfind(' ', longest_say) : std::string_view::npos;
    Twiml::add_to(parent, "Say", {{"language", voice.language}, {"voice", voice.name}},
                  std::string(line.substr(0, end)));
    line = end == std::string_view::npos ? "" : line.substr(end + 1);
  }
}

std::string in_seconds(Duration time) { return std::to_string(whole_seconds(time)); }

}  // namespace

std::string hook_url(const TwilioSettings& settings, Hook hook, const std::string& intent, int turn) {
  // The fragment has Twilio try again after any failure, which carries a call over a restart.
  return fmt::format("{}{}{}?call={}{}#rc=5&rp=all", settings.public_url, twilio_hooks_path, name_of(hook),
                     percent_encode(intent), turn > 0 ? fmt::format("&turn={}", turn) : "");
}

HttpResponse twiml_for(const Utterance& utterance, const Voice& voice, const std::string& answer_url) {
  const Twiml twiml;
  for (const std::string& line : utterance.lines) add_say(twiml.root, line, voice);
  if (utterance.listening == Listening::nothing) {
    twiml.add("Hangup");
    return twiml.reply();
  }
  const pugi::xml_node gather =
      twiml.add("Gather", {{"input", "dtmf speech"},
                           {"action", answer_url},
                           {"method", "POST"},
                           {"language", voice.language},
                           {"timeout", utterance.listening == Listening::for_a_while ? "25" : "6"},
                           // "auto" stops at the first pause, which may be the one before "but".
                           {"speechTimeout", "2"},
                           {"numDigits", utterance.listening == Listening::for_number ? "5" : "1"},
                           {"finishOnKey", "#"},
                           {"profanityFilter", "false"},
                           {"actionOnEmptyResult", "true"}});
  add_say(gather, utterance.keypad_hint, voice);
  return twiml.reply();
}

HttpResponse twiml_to_bridge(const TwilioSettings& settings, const std::string& intent,
                             const PhoneNumber& number, const std::string& locale) {
  const Twiml twiml;
  Twiml::add_to(twiml.add("Start"), "Transcription",
                {{"statusCallbackUrl", hook_url(settings, Hook::transcript, intent)},
                 {"track", "both_tracks"},
                 {"languageCode", voice_for(locale, settings).language},
                 {"profanityFilter", "false"},
                 {"partialResults", "false"}});
  Twiml::Attributes dial{{"action", hook_url(settings, Hook::dialled, intent)},
                         {"callerId", settings.from.reveal()},
                         // Or the agent would talk to the ringing tone.
                         {"answerOnBridge", "true"},
                         {"timeout", in_seconds(settings.ring_time)},
                         {"timeLimit", in_seconds(settings.longest_call)}};
  if (settings.bridge->record) {
    dial.insert(dial.end(), {{"record", "record-from-answer-dual"},
                             {"recordingStatusCallback", hook_url(settings, Hook::recording, intent)}});
  }
  Twiml::add_to(twiml.add("Dial", dial), "Number", {}, number.reveal());
  return twiml.reply();
}

HttpResponse twiml_to_hang_up() { return twiml_for({}, {}, ""); }

HttpResponse twiml_to_reject() {
  const Twiml twiml;
  twiml.add("Reject");
  return twiml.reply();
}

HttpResponse twiml_to_text(const std::string& reply) {
  const Twiml twiml;
  if (!reply.empty()) twiml.add("Message", {}, reply);
  return twiml.reply();
}

HttpResponse twiml_to_stream(const std::string& url, const std::map<std::string, std::string>& parameters) {
  const Twiml twiml;
  const pugi::xml_node stream = Twiml::add_to(twiml.add("Connect"), "Stream", {{"url", url}});
  for (const auto& [name, value] : parameters)
    Twiml::add_to(stream, "Parameter", {{"name", name}, {"value", value}});
  return twiml.reply();
}

std::optional<StreamAddress> stream_in_twiml(std::string_view twiml) {
  pugi::xml_document document;
  document.load_buffer(twiml.data(), twiml.size());
  const pugi::xml_node stream = document.first_element_by_path("Response/Connect/Stream");
  if (!stream) return std::nullopt;
  StreamAddress address{stream.attribute("url").value()};
  for (const pugi::xml_node parameter : stream.children("Parameter"))
    address.parameters[parameter.attribute("name").value()] = parameter.attribute("value").value();
  return address;
}

}  // namespace readback
