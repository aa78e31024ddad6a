#include "carriers/twilio/replies.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace readback {
namespace {

// Between Twilio's clock and ours.
constexpr Duration clock_skew = 30s;

Report refusal_in(const TwilioReply& reply) {
  const auto refused = [&](std::string_view cause, bool carrier_wide) {
    return Report{report::Refused{reply.told(cause), carrier_wide}};
  };
  switch (reply.code()) {
    case 21210:
    case 21212:
      return refused("does not accept the number in twilio.from", true);
    case 21211:
      return refused("does not accept this number", false);
    case 21215:
      return refused("is not allowed by the account to ring this country", false);
    case 21216:
      return refused("blocks calls to this number", false);
    case 21219:
      return refused("rings only verified numbers from a trial account", false);
    default:
      break;
  }
  if (reply.status() == 401 || reply.status() == 403)
    return refused("refused TWILIO_ACCOUNT_SID and TWILIO_AUTH_TOKEN, or the account is suspended", true);
  if (reply.status() == 404 || reply.status() == 405)
    return refused("is not at this address; check TWILIO_BASE_URL and TWILIO_ACCOUNT_SID", true);
  return refused("rejected the request", reply.status() == 402);
}

}  // namespace

Report after_failed_twilio_create(const TwilioReply& reply) {
  if (!reply.http.may_have_arrived) return {report::Setback{reply.told("could not be reached"), false}};
  if (reply.status() == 429) {
    return {report::Setback{.reason = reply.told("is throttling us"),
                            .may_have_rung = false,
                            .retry_after = reply.http.wait_asked_in()}};
  }
  if (reply.status() / 100 == 4 && reply.status() != 408) return refusal_in(reply);
  return {report::Setback{reply.told("may have placed the call, and did not say")}};
}

Report after_failed_twilio_read(const TwilioReply& reply) {
  // Reads lag, so even "no such call" may pass; and the webhooks may tell us all the same.
  return {report::Setback{.reason = reply.told("would not show the call"),
                          .patience = report::Setback::Patience::whole_call,
                          .retry_after = reply.http.wait_asked_in()}};
}

TwilioStatus status_of(const Json& call) {
  return {.name = text_member(call, "status"), .duration = seconds_in(text_member(call, "duration"))};
}

report::Ended ending_of(const TwilioStatus& status, bool rang) {
  const std::string& name = status.name;
  if (name == "completed" && status.duration == 0s) {
    return rang ? report::Ended{Reach::rejected}
                : report::Ended{Reach::never_rang,
                                "Twilio reports a hang-up after zero seconds: the phone never rang."};
  }
  if (name == "completed" || name == "answered") return {.duration = status.duration};
  if (name == "busy") return {.reach = status.sip_code == "603" ? Reach::rejected : Reach::busy};
  // 480 is a phone that is switched off, or out of reach.
  if (name == "no-answer" || status.sip_code == "480" || rang) return {.reach = Reach::no_answer};
  if (name == "canceled") return {Reach::never_rang, "The call was cancelled while still in Twilio's queue."};
  const bool code_is_a_number = seconds_in(status.sip_code).has_value();
  return {Reach::never_rang, fmt::format("Twilio could not put the call through{}.",
                                         code_is_a_number ? fmt::format(" (SIP {})", status.sip_code) : "")};
}

const Json* match_lost_call(const Json& calls, const CallTicket& ticket, Duration request_timeout) {
  const Duration window = request_timeout + clock_skew;
  const bool has_rival = std::ranges::any_of(ticket.neighbours, [&](const CallTicket::Neighbour& other) {
    return other.call_id.empty() && std::chrono::abs(other.sent_at - ticket.sent_at) < window + clock_skew;
  });
  if (has_rival) return nullptr;
  const Json* found = nullptr;
  for (const Json& call : calls) {
    const std::string sid = text_member(call, "sid");
    Instant created_at;
    if (!is_sid(sid) || std::ranges::count(ticket.neighbours, sid, &CallTicket::Neighbour::call_id) > 0 ||
        !cctz::parse(twilio_time_format, text_member(call, "date_created"), cctz::utc_time_zone(),
                     &created_at) ||
        created_at < ticket.sent_at - clock_skew || created_at > ticket.sent_at + window) {
      continue;
    }
    if (std::exchange(found, &call) != nullptr) return nullptr;
  }
  return found;
}

}  // namespace readback
