#include "review/calle_shapes.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <cmath>

#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "language/phrase_file.hpp"

namespace readback::review {
namespace {

Speaker speaker_called(std::string_view name) {
  const std::string role = lowercase(trimmed(name));
  if (role == "bot" || role == "agent" || role == "assistant" || role == "ai") return Speaker::bot;
  const bool is_person =
      role == "user" || role == "callee" || role == "customer" || role == "recipient" || role == "human";
  return is_person ? Speaker::user : Speaker::unknown;
}

std::optional<Duration> offset_in(const Json& turn, std::string_view key) {
  const Json& value = member(turn, key);
  const Json quoted = value.is_string() ? parse_json_or_null(value.get_ref<const std::string&>()) : Json();
  const double seconds = value.is_number()    ? value.get<double>()
                         : quoted.is_number() ? quoted.get<double>()
                                              : -1;
  return seconds >= 0 && seconds < 1e6 ? std::optional(Duration(std::llround(seconds * 1000))) : std::nullopt;
}

Json take_member(Json& object, std::string_view key) {
  const auto found = object.find(key);
  return found == object.end() ? Json() : std::move(*found);
}

Json list_in(Json& object, std::string_view key) {
  Json list = take_member(object, key);
  if (!list.is_null() && !list.is_array()) throw BadInput(fmt::format(R"("{}" must be a list)", key));
  return list;
}

Leg leg_of(Json turns) {
  Leg leg;
  leg.turns.reserve(turns.size());
  leg.times.reserve(turns.size());
  for (Json& turn : turns) {
    Json text = take_member(turn, "text");
    if (!turn.is_object() || !turn.contains("text") || !(text.is_string() || text.is_null()))
      throw BadInput(fmt::format(R"(turn {} has no "text")", leg.turns.size()));
    leg.turns.push_back({speaker_called(text_member(turn, "speaker")),
                         text.is_null() ? "" : std::move(text.get_ref<std::string&>())});
    TurnTimes& times =
        leg.times.emplace_back(offset_in(turn, "offset_seconds"), offset_in(turn, "end_seconds"));
    if (!times.start || times.end < times.start) times.end.reset();
  }
  return leg;
}

// Lines such as "[00:01:03] USER: Yes."
Leg leg_from_text(std::string_view transcript) {
  static const RE2 heading(R"((?:\[(?:(\d{1,2}):)?(\d{1,2}):(\d\d)\] *)?([A-Za-z]+): *)");
  Leg leg;
  for (const std::string_view line : parts_of(transcript, '\n')) {
    re2::StringPiece text(line.data(), line.size());
    std::string hours;
    std::string minutes;
    std::string seconds;
    std::string role;
    const bool has_heading = RE2::Consume(&text, heading, &hours, &minutes, &seconds, &role) &&
                             (!seconds.empty() || speaker_called(role) != Speaker::unknown);
    if (!has_heading && !leg.turns.empty()) {
      leg.turns.back().text.append(" ").append(line);
      continue;
    }
    leg.turns.push_back({speaker_called(role), has_heading ? std::string(text) : std::string(line)});
    TurnTimes& times = leg.times.emplace_back();
    if (!seconds.empty())
      times.start = 1h * std::stoi("0" + hours) + 1min * std::stoi(minutes) + 1s * std::stoi(seconds);
  }
  return leg;
}

Leg leg_in(Json& holder) {
  const Json& transcript = member(holder, "transcript");
  return transcript.is_string() ? leg_from_text(transcript.get_ref<const std::string&>())
                                : leg_of(list_in(holder, "transcript"));
}

// A status that we do not know is never taken for a finished call.
Ending ending_called(const std::string& status) {
  const std::string name = replaced(replaced(lowercase(status), " ", "_"), "cancelled", "canceled");
  return name == "expired" ? Ending::failed : from_name<Ending>(name).value_or(Ending::not_final);
}

void read_claim(const Json& holder, CallRecord& call) {
  if (const Json& claimed = member(holder, "task_completed"); claimed.is_boolean())
    call.claimed = claimed.get<bool>();
  const Json& confidence = member(holder, "completion_confidence");
  call.confidence_label = lowercase(text_member(confidence, "label"));
  const Json& score = member(confidence, "score");
  if (score.is_number() && score >= 0 && score <= 1) {
    call.confidence = score.get<double>();
  } else if (!score.is_null()) {
    call.confidence_label = "unreadable";
  }
}

void read_v2(Json& value, CallRecord& call) {
  call.source = "calle_v2";
  const std::string outcome = text_member(value, "call_outcome");
  if (call.ending == Ending::completed && !outcome.empty()) call.ending = ending_called(outcome);
  const std::string readiness = text_member(value, "result_status");
  if (call.ending == Ending::completed && !member(value, "error").is_null()) call.ending = Ending::failed;
  if (!readiness.empty() && readiness != "available" && readiness != "unavailable" &&
      readiness != "not_applicable")
    call.ending = Ending::not_final;
  call.legs.push_back(leg_in(value));
  call.result = take_member(value, "result");
}

void read_v1(Json& value, CallRecord& call) {
  call.source = "calle_v1";
  call.format_has_claim = true;
  call.result = take_member(value, "structured_result");
  call.recipient_schema = take_member(value, "recipient_result_schema");
  for (Json& recipient : list_in(value, "recipients")) {
    if (call.locale.empty()) call.locale = text_member(recipient, "locale");
    for (Json& attempt : list_in(recipient, "attempts")) {
      Leg& leg = call.legs.emplace_back(leg_of(list_in(attempt, "transcript_turns")));
      leg.recipient = call.recipient_results.size();
      leg.status = name_of(ending_called(text_member(attempt, "status")));
    }
    call.recipient_results.push_back(take_member(recipient, "structured_result"));
  }
}

void read_mcp_run(Json& value, CallRecord& call) {
  if (text_member(value, "message").starts_with("run_id not found"))
    throw BadInput("holds no call: CALL-E did not find the run");
  Json result = take_member(value, "result");
  call.source = "calle_mcp";
  call.format_has_claim = true;
  call.id = text_member(value, "run_id");
  call.task = text_member(value, "display_goal");
  if (const Json& activity = member(value, "activity"); activity.is_array() && !activity.empty())
    call.called_at = parse_time(text_member(activity[0], "ts"));
  call.legs.push_back(leg_in(result));
  call.result = take_member(result, "extracted");
  read_claim(member(result, "outcome"), call);
}

void number_turns(CallRecord& call) {
  std::size_t turns = 0;
  std::size_t bytes = 0;
  for (Leg& leg : call.legs) {
    leg.first_turn = std::exchange(turns, turns + leg.turns.size());
    if (leg.status.empty()) leg.status = name_of(call.ending);
    for (const Turn& turn : leg.turns) bytes += turn.text.size();
  }
  if (std::max({turns, call.legs.size(), call.recipient_results.size()}) > limits::review_turns ||
      bytes > limits::review_speech_bytes)
    throw BadInput(
        fmt::format("one call has more than the limit of {} turns or 1 MiB of speech", limits::review_turns));
}

}  // namespace

std::optional<CallRecord> read_calle_shape(Json& value) {
  const bool is_v1 = value.contains("recipients");
  const bool is_run = value.contains("run_id");
  if (!member(value, "status").is_string() || !(is_v1 || is_run || value.contains("transcript")))
    return std::nullopt;
  const Json& id = member(value, "id");
  CallRecord call{.id = id.is_number() ? id.dump() : text_member(value, "id"),
                  .ending = ending_called(text_member(value, "status")),
                  .called_at = parse_time(text_member(value, "created_at")),
                  .task = text_member(value, "task"),
                  .name = text_member(value, "name"),
                  .locale = text_member(value, "locale"),
                  .schema = take_member(value, "result_schema")};
  read_claim(value, call);
  is_v1 ? read_v1(value, call) : is_run ? read_mcp_run(value, call) : read_v2(value, call);
  number_turns(call);
  return call;
}

}  // namespace readback::review
