#include "base/variants.hpp"
#include "carriers/calle/replies.hpp"
#include "carriers/calle/task.hpp"
#include "support/expect.hpp"

namespace readback {
namespace {

std::string gist_of(const Report& report) {
  return match(
      report.news,
      [](const report::Underway& call) -> std::string { return call.queued ? "queued" : "under way"; },
      [](const report::Ended& call) {
        return std::string(name_of(call.reach)) + (call.claim ? " with a claim" : "");
      },
      [](const report::Refused& refusal) -> std::string {
        return refusal.carrier_wide ? "pause" : "give up";
      },
      [](const report::Setback& setback) -> std::string {
        return setback.may_have_rung ? "again, may have rung" : "again";
      },
      [](const report::Lost& lost) -> std::string {
        return lost.keep_asking ? "unknown, keep asking" : "unknown";
      });
}

Report report_on_error(CalleRequest request, int status, const char* code,
                       const Json& details = Json::object()) {
  const HttpResponse response{status, {}, to_line({{"error", {{"code", code}, {"details", details}}}})};
  return std::get<Report>(read_calle_reply(request, {response}));
}

std::string gist_of_call(const char* fields, const std::vector<CalleEvent>& events = {}) {
  Json call{{"id", "call_1"},
            {"status", "completed"},
            {"result_status", "unavailable"},
            {"metadata", {{"readback_intent", "key"}}}};
  call.update(Json::parse(fields));
  return gist_of(report_on_calle_call(
      *read_calle_call(call),
      {"key", to_line({{"result_schema", calle_result_schema()}}), "", *PhoneNumber::parse("+14155550100")},
      events));
}

}  // namespace

TEST(CalleReplies, EveryRowOfTheErrorTable) {
  const std::vector<std::tuple<int, const char*, const char*>> rows{
      {400, "invalid_request", "give up"},
      {400, "result_schema_invalid", "give up"},
      {400, "invalid_phone", "give up"},
      {401, "unauthorized", "pause"},
      {402, "insufficient_balance", "pause"},
      {403, "forbidden", "pause"},
      {409, "idempotency_conflict", "unknown"},
      {422, "input_incomplete", "give up"},
      {422, "unsupported_region", "give up"},
      {422, "unsupported_language", "give up"},
      {422, "policy_violation", "give up"},
      {422, "recipient_blocked", "give up"},
      {429, "account_concurrency_exceeded", "again"},
      {429, "rate_limit_exceeded", "again"},
      {429, "llm_token_budget_exceeded", "again"},
      {500, "internal_error", "again, may have rung"},
      {502, "", "again, may have rung"},
      {503, "provider_unavailable", "again, may have rung"},
      {503, "account_concurrency_unavailable", "again, may have rung"},
      {503, "llm_token_budget_unavailable", "again, may have rung"},
  };
  for (const auto& [status, code, gist] : rows) {
    EXPECT_EQ(gist_of(report_on_error(CalleRequest::create, status, code)), gist) << status << " " << code;
  }
  EXPECT_EQ(gist_of(report_on_error(CalleRequest::create, 409, "idempotency_conflict",
                                    {{"reason_code", "creation_in_progress"}})),
            "again, may have rung");
  EXPECT_EQ(gist_of(report_on_error(CalleRequest::cancel, 409, "call_cannot_cancel")), "under way");
  EXPECT_EQ(gist_of(report_on_error(CalleRequest::read, 404, "not_found")), "again, may have rung");
  EXPECT_EQ(gist_of(report_on_error(CalleRequest::read, 401, "unauthorized")), "again, may have rung");
}

TEST(CalleReplies, ARefusalSaysWhatToMend) {
  const auto reason = [](const char* code, const Json& details) {
    return std::get<report::Refused>(report_on_error(CalleRequest::create, 422, code, details).news).reason;
  };
  EXPECT_THAT(reason("input_incomplete", {{"missing_inputs", {"Provide the date."}}}),
              HasSubstr("Provide the date."));
  EXPECT_THAT(reason("unsupported_language", {{"locale", "fr-FR"}}), HasSubstr("does not speak fr-FR"));
  EXPECT_THAT(reason("unsupported_region", {{"region", "FR"}}), HasSubstr("region FR"));
}

TEST(CalleReplies, ACompletedCallIsNotFinalUntilItsResultIs) {
  EXPECT_EQ(gist_of_call(R"({"call_outcome": "completed", "result_status": "pending"})"), "under way");
  EXPECT_EQ(gist_of_call(R"({"call_outcome": "completed", "result_status": "available", "result": {}})"),
            "answered");
  EXPECT_EQ(
      gist_of_call(
          R"({"call_outcome": "completed", "result_status": "available", "result": {"outcome": "unknown", "minutes": 0}})"),
      "answered with a claim");
}

TEST(CalleReplies, AFailedCallIsUnknownUnlessATranscriptShowsThatItRang) {
  EXPECT_EQ(gist_of_call(R"({"status": "failed", "duration": 0, "error": {"code": "timed_out"}})"),
            "unknown");
  EXPECT_EQ(gist_of_call(R"({"status": "failed", "error": {"detail_code": "authorization_expired"}})"),
            "unknown, keep asking");
  EXPECT_EQ(gist_of_call(R"({"status": "failed", "transcript": [{"speaker": "user", "text": "Hello?"}]})"),
            "answered");
}

TEST(CalleReplies, AHangUpIsTheirsOnlyIfItRang) {
  const char* free_of_charge = R"({"call_outcome": "declined", "duration": 0})";
  EXPECT_EQ(gist_of_call(free_of_charge), "never_rang");
  EXPECT_EQ(
      gist_of_call(free_of_charge, {{"1", "call.ringing", Instant(0s)}, {"2", "call.ended", Instant(0s)}}),
      "never_rang");
  EXPECT_EQ(
      gist_of_call(free_of_charge, {{"1", "call.ringing", Instant(0s)}, {"2", "call.ended", Instant(8s)}}),
      "rejected");
  EXPECT_EQ(
      gist_of_call(R"({"call_outcome": "declined", "duration": 0, "completed_at": "1970-01-01T00:00:09Z"})",
                   {{"1", "call.connected", Instant(0s)}}),
      "rejected");
  EXPECT_EQ(gist_of_call(R"({"call_outcome": "declined", "duration": 4})"), "rejected");
  EXPECT_EQ(
      gist_of_call(
          R"({"call_outcome": "declined", "created_at": "2027-01-04T08:00:00Z", "completed_at": "2027-01-04T08:00:00"})"),
      "never_rang");
  EXPECT_EQ(gist_of_call(R"({"call_outcome": "no_answer", "duration": 0})"), "no_answer");
}

}  // namespace readback
