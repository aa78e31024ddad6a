#include "sandbox/twilio/twiml_walk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "calls/keypad.hpp"

namespace readback {
namespace {

constexpr std::string_view silence = "[silence]";

class Walk {
 public:
  Walk(Leg& leg, Instant now, const Connect& connect) : leg_(leg), time_(now), connect_(connect) {}

  void through(const pugi::xml_node& response) {
    for (const pugi::xml_node& verb : response.children()) {
      if (!run(verb)) return;
    }
    hang_up("completed");
  }

 private:
  // False when the document goes no further.
  bool run(const pugi::xml_node& verb) {
    const std::string_view name = verb.name();
    if (name == "Gather") return gather(verb);
    if (name == "Dial") return dial(verb);
    if (name == "Hangup" || name == "Reject") return hang_up(name == "Reject" ? "busy" : "completed");
    if (name == "Say" || name == "Message") {
      say(verb);
    } else if (name == "Start" && !verb.child("Transcription").empty()) {
      transcript_url_ = verb.child("Transcription").attribute("statusCallbackUrl").value();
    } else {
      throw BadInput(fmt::format("<{}> is not a verb that the sandbox knows", name));
    }
    return true;
  }

  void say(const pugi::xml_node& verb) {
    const std::string_view text = verb.child_value();
    if (verb.first_child() != verb.last_child() || text.empty() || text.size() > 4'096)
      throw BadInput("<Say> must hold text alone, of 4096 characters at most");
    leg_.heard.emplace_back(text);
    time_ += leg_.second * (1 + std::ssize(text) / 20);
  }

  bool gather(const pugi::xml_node& verb) {
    for (const pugi::xml_node& nested : verb.children("Say")) say(nested);
    const std::vector<std::string>& lines = leg_.script.says;
    if (leg_.next_line >= lines.size() && leg_.script.has(Quirk::hangs_up)) return hang_up("completed");
    std::string line = leg_.next_line < lines.size() ? lines[leg_.next_line++] : std::string(silence);
    if (leg_.script.has(Quirk::mishears)) line = replaced(line, "taking", "banking");

    const std::string_view input = verb.attribute("input").as_string("dtmf");
    Form fields{{"CallStatus", "in-progress"}};
    if (const auto keys = keys_in(line); keys && input.find("dtmf") != std::string_view::npos) {
      const std::string_view typed =
          keys->substr(0, keys->find(verb.attribute("finishOnKey").as_string("#")));
      fields.emplace_back("Digits", typed.substr(0, verb.attribute("numDigits").as_uint(100)));
    } else if (!keys && line != silence && input.find("speech") != std::string_view::npos) {
      fields.insert(fields.end(), {{"SpeechResult", line}, {"Confidence", "0.91"}});
    }
    const bool is_silent = fields.size() == 1;
    time_ += leg_.second * (is_silent ? verb.attribute("timeout").as_int(5) : 3);
    if (is_silent && !verb.attribute("actionOnEmptyResult").as_bool()) return true;
    leg_.plan({time_, verb.attribute("action").value(), std::move(fields), true});
    return false;
  }

  bool dial(const pugi::xml_node& verb) {
    const std::optional<FakeCall> call = connect_(leg_, verb.child_value("Number"));
    std::string status = "failed";
    if (call) {
      status = call->connects()                          ? "completed"
               : leg_.script.pickup == Pickup::no_answer ? "no-answer"
                                                         : "busy";
      time_ = call->ended_at();
    }
    leg_.ended_at = time_;
    if (status == "completed") {
      leg_.answered_at = call->connected_at();
      transcribe(*call);
      if (!verb.attribute("record").empty())
        leg_.plan_recording(time_, verb.attribute("recordingStatusCallback").value());
    }
    leg_.plan({time_, verb.attribute("action").value(), {{"DialCallStatus", status}}, true});
    return false;
  }

  void transcribe(const FakeCall& call) {
    int sequence = 0;
    const auto plan = [&](Instant due, const char* event, Form fields) {
      fields.insert(fields.end(), {{"TranscriptionEvent", event},
                                   {"SequenceId", std::to_string(++sequence)},
                                   {"Timestamp", format_time(due)}});
      leg_.plan({due, transcript_url_, std::move(fields)});
    };
    plan(call.connected_at(), "transcription-started", {});
    for (const Turn& turn : call.transcript_unless(Quirk::bridge_differs)) {
      plan(call.connected_at() + leg_.second * *turn.offset_seconds, "transcription-content",
           {{"Track", turn.speaker == Speaker::bot ? "inbound_track" : "outbound_track"},
            {"Final", "true"},
            {"TranscriptionData", to_line({{"transcript", turn.text}, {"confidence", 0.9}})}});
    }
    plan(time_, "transcription-stopped", {});
  }

  bool hang_up(const char* status) {
    if (leg_.final_status.empty()) leg_.end(time_, status);
    return false;
  }

  Leg& leg_;
  Instant time_;
  const Connect& connect_;
  std::string transcript_url_;
};

}  // namespace

void walk_twiml(Leg& leg, const std::string& twiml, Instant now, const Connect& connect) {
  pugi::xml_document document;
  if (!document.load_string(twiml.c_str()) || document.child("Response").empty())
    throw BadInput("it is not a <Response>");
  Walk(leg, now, connect).through(document.child("Response"));
}

}  // namespace readback
