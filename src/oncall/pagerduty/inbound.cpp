#include "oncall/pagerduty/inbound.hpp"

#include <sstream>

#include "api/messages.hpp"
#include "base/crypto.hpp"
#include "base/error.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace readback {
namespace {

constexpr std::size_t longest_dedup_key = 255;

EnqueuedEvent refused_event(int status, const std::string& error) {
  return {.reply = json_reply(
              {{"status", "invalid event"}, {"message", "Event object is invalid"}, {"errors", {error}}},
              status)};
}

// Only what leaves us unable to page is refused: senders do not all keep to the rest.
std::string fault_in(const Json& event, const std::string& action, const std::string& dedup_key) {
  if (action != "trigger" && action != "acknowledge" && action != "resolve")
    return "'event_action' must be trigger, acknowledge or resolve";
  if (dedup_key.size() > longest_dedup_key) return "'dedup_key' is longer than 255 characters";
  if (action != "trigger") return dedup_key.empty() ? "'dedup_key' is missing" : "";
  return trimmed(text_member(member(event, "payload"), "summary")).empty()
             ? "'payload.summary' is missing or blank"
             : "";
}

Json fields_of(const Json& event, const std::string& action) {
  const Json& payload = member(event, "payload");
  const Json& links = member(event, "links");
  Json fields = Json::object();
  fields["status"] = action == "trigger"   ? AlertStatus::firing
                     : action == "resolve" ? AlertStatus::resolved
                                           : AlertStatus::working;
  fields["title"] = member(payload, "summary");
  fields["severity"] = member(payload, "severity");
  for (const char* name : {"source", "group", "component"}) {
    if (std::string text = text_member(payload, name); !text.empty()) fields["service"] = std::move(text);
  }
  fields["link"] =
      links.is_array() && !links.empty() ? member(links.front(), "href") : member(event, "client_url");
  fields["facts"] = member(payload, "custom_details");
  return fields;
}

}  // namespace

bool signed_by_pagerduty(const HttpRequest& request, const std::string& secret) {
  const std::string expected = "v1=" + hmac_sha256_hex(secret, request.body);
  std::istringstream signatures(header(request.headers, "x-pagerduty-signature"));
  for (std::string signature; std::getline(signatures, signature, ',');) {
    if (same_secret(trimmed(signature), expected)) return true;
  }
  return false;
}

EnqueuedEvent read_enqueued_event(const std::string& body,
                                  const std::function<bool(const std::string&)>& may_send,
                                  const NumberMask& mask) {
  if (body.size() > limits::event_bytes) return refused_event(413, "the event is larger than 512 KiB");
  Json event;
  try {
    event = parse_json(with_characters_mended(body), "the body");
  } catch (const BadInput& error) {
    return refused_event(400, error.what());
  }
  const std::string routing_key = text_member(event, "routing_key");
  if (routing_key.empty()) return refused_event(400, "'routing_key' is missing");
  if (!may_send(routing_key)) return refused_event(401, "'routing_key' is not a token that may send alerts");

  const std::string action = text_member(event, "event_action");
  const Json& given_key = member(event, "dedup_key");
  std::string dedup_key = given_key.is_number() ? to_line(given_key) : text_member(event, "dedup_key");
  if (const std::string fault = fault_in(event, action, dedup_key); !fault.empty())
    return refused_event(400, fault);
  if (dedup_key.empty()) dedup_key = SystemRandom().id();

  EnqueuedEvent enqueued{.reply = {202,
                                   {{"content-type", "application/json"}},
                                   R"({"status":"success","message":"Event processed","dedup_key":)" +
                                       to_line(dedup_key) + "}"}};
  // Keys are scoped to the routing key, which is a secret, and so is used as a digest.
  enqueued.alerts.push_back(
      make_alert("events " + sha256_hex(routing_key), fields_of(event, action), dedup_key, mask));
  enqueued.alerts.back().drop_if_unknown = true;
  return enqueued;
}

}  // namespace readback
