#pragma once

#include <string>

#include "carriers/twilio/settings.hpp"
#include "dialogue/dialogue.hpp"
#include "net/http.hpp"

namespace readback {

// The addresses that Twilio posts to, and the documents that answer it. All text in them stays text.

enum class Hook { voice, fallback, status, recording, transcript, dialled, sms };
constexpr auto names_of(Hook /*tag*/) {
  return std::array{"voice", "fallback", "status", "recording", "transcript", "dialled", "sms"};
}

inline constexpr const char* twilio_hooks_path = "/hooks/twilio/";

// `turn` counts our replies so far, which tells a repeated request from the next one.
std::string hook_url(const TwilioSettings& settings, Hook hook, const std::string& intent, int turn = 0);

// Says `utterance`, then listens or hangs up.
HttpResponse twiml_for(const Utterance& utterance, const Voice& voice, const std::string& answer_url);

// Connects the call to `number`, with a live transcript.
HttpResponse twiml_to_bridge(const TwilioSettings& settings, const std::string& intent,
                             const PhoneNumber& number, const std::string& locale);

HttpResponse twiml_to_hang_up();

// Hands the call to the Media Streams service at `url`.
HttpResponse twiml_to_stream(const std::string& url, const std::map<std::string, std::string>& parameters);

struct StreamAddress {
  std::string url;
  std::map<std::string, std::string> parameters;
};

// Nothing unless `twiml` connects a stream that goes both ways.
std::optional<StreamAddress> stream_in_twiml(std::string_view twiml);

// Turns a call down without answering it, so that nobody is billed.
HttpResponse twiml_to_reject();
// For a text message. An empty `reply` sends none.
HttpResponse twiml_to_text(const std::string& reply);

}  // namespace readback
