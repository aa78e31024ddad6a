#include <fmt/core.h>

#include <algorithm>

#include "base/text.hpp"
#include "carriers/calle/replies.hpp"
#include "formats/json_schema.hpp"
#include "language/redaction.hpp"

namespace readback {
namespace {

// No phone can ring and be turned down in less.
constexpr Duration shortest_ring = 2s;

std::optional<Instant> time_of(const std::vector<CalleEvent>& events, std::string_view type) {
  const auto found = std::ranges::find(events, type, &CalleEvent::type);
  return found == events.end() ? std::nullopt : found->created_at;
}

std::optional<Duration> between(std::optional<Instant> start, std::optional<Instant> end) {
  return start && end ? std::optional(*end - *start) : std::nullopt;
}

// Calls that never rang come back as hang-ups of zero seconds. A real rejection is billed nothing either,
// so the time that it spent ringing decides.
bool never_rang(const CalleCall& call, const std::vector<CalleEvent>& events) {
  if (!needs_events(call)) return false;
  if (std::ranges::count(events, Speaker::user, &CalleEvent::speaker) > 0) return false;
  const auto ended = time_of(events, "call.ended");
  for (const char* sign : {"call.ringing", "call.connected"}) {
    if (const auto since = between(time_of(events, sign), ended ? ended : call.completed_at))
      return *since < shortest_ring;
  }
  if (call.billed) return true;
  const auto dialling = between(time_of(events, "call.in_progress"), ended);
  return dialling.value_or(between(call.created_at, call.completed_at).value_or(shortest_ring)) <
         shortest_ring;
}

std::string error_of(const CalleCall& call) {
  const std::string codes = call.error_code + (call.error_detail.empty() ? "" : ", ") + call.error_detail;
  return codes.empty() ? "" : fmt::format(" ({})", redact(one_line(codes, 200)));
}

std::optional<Confidence> confidence_in(const CalleCall& call) {
  constexpr double least_high_score = 0.8;
  if (call.score && *call.score < least_high_score) return Confidence::low;
  return from_name<Confidence>(text_member(call.result, "confidence"));
}

// Even from a result that breaks its schema: a cry for help must not be lost over that.
std::optional<Help> help_in(const Json& result) {
  const auto holds = [&](const char* name) {
    return member(result, name) == "yes" || member(result, name) == true;
  };
  const Help help{from_name<HelpKind>(text_member(result, "help_kind")).value_or(HelpKind::unstated),
                  from_name<Urgency>(text_member(result, "help_urgency")).value_or(Urgency::unstated),
                  holds("may_contact_provider"), holds("immediate_danger")};
  return help.kind != HelpKind::unstated || help.urgency != Urgency::unstated || help.danger
             ? std::optional(help)
             : std::nullopt;
}

// Gives `ended` the claim, or the reason why there is none.
void take_claim(CalleCall call, const Json& schema, report::Ended& ended) {
  // JSON Schema counts 10.0 as an integer; the validator does not.
  if (const Json& minutes = member(call.result, "minutes");
      minutes.is_number_float() && std::abs(minutes.get<double>()) < 1e9 && minutes == minutes.get<int>()) {
    call.result["minutes"] = minutes.get<int>();
  }
  if (call.status != "completed" || call.outcome != "completed" || !call.error_code.empty() ||
      call.result_status != "available") {
    ended.trouble = fmt::format("CALL-E gave no result{}.", error_of(call));
  } else if (const auto violation = JsonSchema(schema).violation(call.result)) {
    ended.trouble = fmt::format("CALL-E's result breaks its schema: {}", redact(one_line(*violation, 200)));
  } else {
    const double minutes = std::clamp(call.result.at("minutes").get<double>(), -1e9, 1e9);
    ended.claim = {from_name<Outcome>(text_member(call.result, "outcome")).value_or(Outcome::unclear),
                   static_cast<int>(minutes), parse_civil(text_member(call.result, "at").substr(0, 16))};
    if (schema["properties"].contains("confidence")) ended.claim->confidence = confidence_in(call);
    if (!ended.claim->at && !text_member(call.result, "at").empty() &&
        std::ranges::count(schema["required"], "at") > 0) {
      ended.claim.reset();
      ended.trouble = "CALL-E's result has a time that cannot be read.";
    }
  }
}

decltype(Report::news) news_of(const CalleCall& call, const Json& request,
                               const std::vector<CalleEvent>& events) {
  const bool final = (call.status == "completed" || call.status == "failed" || call.status == "canceled") &&
                     (call.result_status == "available" || call.result_status == "unavailable" ||
                      call.result_status == "not_applicable");
  if (!final) return report::Underway{.queued = call.status == "queued"};

  report::Ended ended{.duration = call.billed, .transcript = call.transcript};
  if (!ended.duration) ended.duration = between(call.created_at, call.completed_at);
  if (!call.transcript.empty() || (call.outcome == "completed" && !never_rang(call, events))) {
    take_claim(call, request.at("result_schema"), ended);
    ended.help = help_in(call.result);
  } else if (call.status == "canceled") {
    ended = {Reach::never_rang, "The call was cancelled while still in CALL-E's queue.", Duration{}};
  } else if (call.status == "failed") {
    const bool may_yet_ring =
        call.error_detail == "submission_unknown" || call.error_detail == "authorization_expired";
    return report::Lost{fmt::format("CALL-E says that the call failed{}; it may {}.", error_of(call),
                                    may_yet_ring ? "still take place" : "have rung"),
                        may_yet_ring};
  } else if (never_rang(call, events)) {
    ended = {Reach::never_rang, "CALL-E reports a hang-up after zero seconds: the phone never rang.",
             Duration{}};
  } else if (call.outcome == "no_answer") {
    ended.reach = Reach::no_answer;
  } else if (call.outcome == "busy") {
    ended.reach = Reach::busy;
  } else if (call.outcome == "declined") {
    ended.reach = Reach::rejected;
  } else {
    return report::Lost{"CALL-E ended the call with no transcript and no outcome that we know."};
  }
  return ended;
}

}  // namespace

bool needs_events(const CalleCall& call) {
  if (call.status != "completed" || call.result_status == "pending" || !call.transcript.empty()) return false;
  return call.billed ? *call.billed == 0s && (call.outcome == "declined" || call.outcome == "completed")
                     : call.outcome == "declined";
}

Report report_on_calle_call(const CalleCall& call, const CallTicket& ticket,
                            const std::vector<CalleEvent>& events) {
  const Json request = parse_stored_json(ticket.request);
  if (text_member(call.metadata, "readback_intent") != ticket.key ||
      (!ticket.call_id.empty() && call.id != ticket.call_id)) {
    return {report::Setback{.reason = "CALL-E answered with a call that is not ours.",
                            .patience = report::Setback::Patience::brief}};
  }
  return {news_of(call, request, events), call.id};
}

}  // namespace readback
