#include <fmt/format.h>

#include "base/text.hpp"
#include "carriers/calle/replies.hpp"
#include "language/redaction.hpp"

namespace readback {
namespace {

using Patience = report::Setback::Patience;

struct CalleError {
  int status = 0;
  std::string code;
  Json details;
  std::optional<Duration> retry_after;

  // The provider's message is left out: it may quote the request, number and all.
  std::string told(std::string_view cause) const {
    return fmt::format("CALL-E {} (HTTP {}{}{}).", cause, status, code.empty() ? "" : " ", shown(code));
  }

  static std::string shown(std::string_view text) { return redact(one_line(text, 300)); }
};

std::string missing_inputs(const Json& details) {
  std::vector<std::string> inputs;
  for (const Json& input : member(details, "missing_inputs")) {
    if (input.is_string()) inputs.push_back(input.get<std::string>());
  }
  return CalleError::shown(fmt::format("{}", fmt::join(inputs, " ")));
}

std::string why_unfit(const CalleError& error) {
  const auto detail = [&](std::string_view name) {
    return CalleError::shown(text_member(error.details, name));
  };
  if (error.code == "unsupported_region") return error.told("does not call the region " + detail("region"));
  if (error.code == "unsupported_language") return error.told("does not speak " + detail("locale"));
  if (error.code == "input_incomplete")
    return error.told("wants more for this call") + " " + missing_inputs(error.details);
  if (error.code == "recipient_blocked") return error.told("will not call this number");
  if (error.code == "invalid_phone") return error.told("does not accept this number");
  if (error.code == "policy_violation" || error.code == "call_not_ready")
    return error.told("refused this call's content");
  return error.told("rejected the request");
}

Report after_failed_create(const CalleError& error) {
  const auto setback = [&](std::string_view cause, bool may_have_rung, Patience patience) {
    return Report{report::Setback{error.told(cause), may_have_rung, patience, error.retry_after}};
  };
  switch (error.status) {
    case 401:
    case 403:
      return {report::Refused{error.told("refused the key in CALLE_API_KEY"), true}};
    case 402:
      return {report::Refused{error.told("has no credit left on the account"), true}};
    case 404:
    case 405:
      return {report::Refused{error.told("is not at this address; check CALLE_BASE_URL"), true}};
    case 409:
      if (text_member(error.details, "reason_code") == "creation_in_progress") {
        return setback("is still creating the call", true, Patience::whole_call);
      }
      return {report::Lost{error.told("holds another request under this call's key")}};
    case 429:
      if (error.code == "account_concurrency_exceeded")
        return setback("has no free line", false, Patience::whole_call);
      return setback("is throttling us", false, Patience::usual);
    case 400:
    case 413:
    case 422:
      return {report::Refused{why_unfit(error)}};
    default:
      return setback("failed, and may have placed the call", true, Patience::usual);
  }
}

Report after_failed_read(const CalleError& error) {
  const bool lasting = error.status >= 400 && error.status < 500 && error.status != 408 &&
                       error.status != 409 && error.status != 429;
  return {report::Setback{
      .reason = error.told(error.status == 404 ? "does not know the call" : "would not show the call"),
      .patience = lasting ? Patience::brief : Patience::whole_call,
      .retry_after = error.retry_after}};
}

}  // namespace

std::variant<CalleCall, Report> read_calle_reply(CalleRequest request, const HttpResult& result) {
  const Patience patience = request == CalleRequest::create ? Patience::usual : Patience::whole_call;
  if (!result.response) {
    const char* what = result.may_have_arrived ? "did not reply" : "could not be reached";
    return Report{report::Setback{fmt::format("CALL-E {}: {}.", what, result.failure),
                                  result.may_have_arrived, patience}};
  }
  const Json body = parse_json_or_null(result.response->body);
  if (result.succeeded()) {
    if (auto call = read_calle_call(body)) return *std::move(call);
    return Report{report::Setback{"CALL-E's reply could not be read.", true, patience}};
  }
  const CalleError error{result.response->status, text_member(member(body, "error"), "code"),
                         member(member(body, "error"), "details"), result.wait_asked_in()};
  if (request == CalleRequest::create) return after_failed_create(error);
  if (error.code == "call_cannot_cancel") return Report{report::Underway{.queued = false}};
  return after_failed_read(error);
}

}  // namespace readback
