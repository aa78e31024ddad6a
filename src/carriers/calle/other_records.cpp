#include "carriers/calle/other_records.hpp"

#include <algorithm>
#include <map>

#include "net/mcp_client.hpp"

namespace readback {
namespace {

// Recognition revises its guesses and marks none as final, so each turn keeps its last.
Transcript spoken_in(const std::vector<CalleEvent>& events) {
  Transcript transcript;
  std::map<std::pair<Speaker, int>, std::size_t> places;
  for (const CalleEvent& event : events) {
    if ((event.type != "call.asr" && event.type != "call.speech") || event.text.empty()) continue;
    std::size_t place = transcript.size();
    if (event.turn) {
      place = places.try_emplace({event.speaker, *event.turn}, place).first->second;
    } else if (place > 0 && transcript.back().speaker == event.speaker &&
               event.text.starts_with(transcript.back().text)) {
      --place;
    }
    if (place == transcript.size()) transcript.push_back({event.speaker});
    std::string& text = transcript[place].text;
    // The agent's events are pieces of its turn, not guesses at it.
    const bool continues = event.type == "call.speech" && !event.text.starts_with(text);
    continues ? text.append(" ").append(event.text) : text.assign(event.text);
  }
  return transcript;
}

OtherRecord record_from_mcp(const McpResult& result, const CallTicket& ticket) {
  OtherRecord record{.source = "mcp", .worth_asking_again = result.worth_asking_again};
  const auto call = read_calle_call(member(result.content, "call"));
  const std::string intent = call ? text_member(call->metadata, "readback_intent") : "";
  if (!call) {
    record.same_call.reason =
        result.failure.empty() ? "The MCP server's reply holds no call." : result.failure;
  } else if (call->id != ticket.call_id || (!intent.empty() && intent != ticket.key)) {
    record.same_call = {Agreement::contradicted, "The MCP server has another call under this id."};
  } else if (call->status == "canceled" || call->outcome == "no_answer" || call->outcome == "busy" ||
             call->outcome == "declined") {
    record.same_call = {Agreement::contradicted, "The MCP server says that nobody answered this call."};
  } else {
    record.same_call = {Agreement::corroborated, "The MCP server has the same call."};
    record.transcript = call->transcript;
  }
  return record;
}

}  // namespace

OtherRecord record_from_events(const std::optional<std::vector<CalleEvent>>& events,
                               const CallTicket& ticket) {
  OtherRecord record{.source = "events"};
  if (!events || events->empty()) {
    record.same_call.reason = events ? "The feed is empty." : "The feed could not be read.";
    record.worth_asking_again = events.has_value();
  } else if (std::ranges::any_of(*events, [&](const CalleEvent& event) {
               return !event.call_id.empty() && event.call_id != ticket.call_id;
             })) {
    record.same_call = {Agreement::contradicted, "The feed holds another call's events."};
  } else {
    record.same_call = {Agreement::corroborated, "The feed's events are of this call."};
    record.transcript = spoken_in(*events);
  }
  return record;
}

void read_over_mcp(Transport& transport, const McpAccount& account, const CallTicket& ticket,
                   std::function<void(OtherRecord)> done) {
  call_mcp_tool(
      transport, {account.url, account.token, "get_call", {{"call_id", ticket.call_id}}},
      [ticket, done = std::move(done)](const McpResult& result) { done(record_from_mcp(result, ticket)); });
}

}  // namespace readback
