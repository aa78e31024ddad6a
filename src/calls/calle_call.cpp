#include "calls/calle_call.hpp"

#include <algorithm>

#include "calls/transcript_json.hpp"

namespace readback {

std::optional<CalleCall> read_calle_call(const Json& body) {
  const Json& error = member(body, "error");
  CalleCall call{.id = text_member(body, "id"),
                 .status = text_member(body, "status"),
                 .outcome = text_member(body, "call_outcome"),
                 .result_status = text_member(body, "result_status"),
                 .transcript = read_transcript(member(body, "transcript")),
                 .result = member(body, "result"),
                 .metadata = member(body, "metadata"),
                 .error_code = text_member(error, "code"),
                 .error_detail = text_member(error, "detail_code"),
                 .created_at = parse_time(text_member(body, "created_at")),
                 .completed_at = parse_time(text_member(body, "completed_at"))};
  if (call.id.empty() || call.status.empty()) return std::nullopt;
  if (const Json& seconds = member(body, "duration"); seconds.is_number()) {
    call.billed = Duration(static_cast<std::int64_t>(std::clamp(seconds.get<double>(), 0.0, 1e9) * 1000));
  }
  if (const Json& score = member(member(body, "completion_confidence"), "score"); score.is_number())
    call.score = score.get<double>();
  return call;
}

std::optional<std::vector<CalleEvent>> read_calle_events(const Json& body) {
  const Json& data = member(body, "data");
  if (!data.is_array()) return std::nullopt;
  std::vector<CalleEvent> events;
  for (const Json& event : data) {
    const Json& details = member(event, "details");
    const Json& turn = member(details, "turn");
    events.push_back(
        {.id = text_member(event, "id"),
         .type = text_member(event, "type"),
         .created_at = parse_time(text_member(event, "created_at")),
         .call_id = text_member(event, "call_id"),
         .speaker = from_name<Speaker>(text_member(details, "speaker")).value_or(Speaker::unknown),
         .turn = turn.is_number_integer() ? std::optional(turn.get<int>()) : std::nullopt,
         .text = text_member(details, "text")});
  }
  return events;
}

}  // namespace readback
