#include "assist/gemini.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <thread>

#include "base/error.hpp"
#include "base/text.hpp"
#include "net/gemini_account.hpp"
#include "net/url.hpp"

namespace readback {
namespace {

constexpr Duration gemini_timeout = 120s;
constexpr int gemini_tries = 4;
constexpr Duration first_pause = 1s;
constexpr Duration longest_pause = 30s;

std::string request_body(const ModelPrompt& prompt) {
  const auto parts = [](const std::string& text) { return Json::array({{{"text", text}}}); };
  Json contents = Json::array();
  for (const std::string& turn : prompt.turns) {
    contents.push_back({{"role", contents.size() % 2 == 0 ? "user" : "model"}, {"parts", parts(turn)}});
  }
  return to_line(
      {{"systemInstruction", {{"parts", parts(prompt.instructions)}}},
       {"contents", contents},
       {"generationConfig",
        {{"responseMimeType", "application/json"}, {"responseJsonSchema", prompt.answer_schema}}}});
}

// How long to wait before another try: what Gemini asks for, or else `usual`. Nothing when none would help.
std::optional<Duration> pause_after(const HttpResult& result, Duration usual) {
  if (!result.response) return usual;
  constexpr std::array passing{408, 429, 500, 502, 503, 504};
  if (std::ranges::find(passing, result.response->status) == passing.end()) return std::nullopt;

  const std::string details =
      to_line(member(member(parse_json_or_null(result.response->body), "error"), "details"));
  if (RE2::PartialMatch(details, R"("quotaId":"[^"]*PerDay)")) return std::nullopt;
  double seconds = 0;
  if (!RE2::FullMatch(header(result.response->headers, "retry-after"), R"((\d{1,9}))", &seconds) &&
      !RE2::PartialMatch(details, R"re("retryDelay":"(\d{1,9}(?:\.\d+)?)s")re", &seconds)) {
    return usual;
  }
  const auto asked = std::chrono::ceil<Duration>(std::chrono::duration<double>(seconds));
  return asked <= longest_pause ? std::optional(asked) : std::nullopt;
}

std::string failure_of(const HttpResult& result) {
  if (!result.response) return "did not reply: " + result.failure;
  const Json body = parse_json_or_null(result.response->body);
  std::string cause = fmt::format("replied HTTP {}", result.response->status);
  for (const char* field : {"status", "message"}) {
    if (const std::string text = text_member(member(body, "error"), field); !text.empty())
      cause += ": " + text;
  }
  return cause;
}

}  // namespace

AssistSettings read_assist_settings(const Setting& table) {
  AssistSettings settings;
  const Setting model = table["model"];
  // It becomes part of a URL.
  if (!RE2::FullMatch(model.text_or(settings.model), R"((?:models/)?(\w[\w.-]*))", &settings.model)) {
    model.refuse(fmt::format(R"(must be a model's name, such as "{}")", settings.model));
  }
  return settings;
}

Gemini::Gemini(const AssistSettings& settings, Transport& transport) : transport_(transport) {
  const GeminiAccount account = gemini_account_from_environment();
  key_ = account.key;
  url_ = fmt::format("{}/v1beta/models/{}:generateContent", account.base_url, settings.model);
}

void Gemini::refuse_in_sandbox(bool is_sandbox) const {
  if (is_sandbox && !is_loopback_url(url_))
    throw BadInput("--sandbox: nothing leaves the machine in the sandbox, so Gemini cannot be asked");
}

void Gemini::fail(std::string cause) const {
  // An error may quote the request's headers.
  RE2::GlobalReplace(&cause, RE2::QuoteMeta(key_), "[key]");
  throw std::runtime_error("Gemini " + one_line(cause, 400));
}

HttpResult Gemini::post(const std::string& body) {
  std::optional<HttpResult> result;
  transport_.send({"POST", url_, {{"x-goog-api-key", key_}, {"content-type", "application/json"}}, body},
                  gemini_timeout, [&](HttpResult ended) { result = std::move(ended); });
  while (!result) transport_.wait(gemini_timeout);
  return *std::move(result);
}

std::string Gemini::text_of(const HttpResponse& response) const {
  const Json body = parse_json_or_null(response.body);
  const Json& candidates = member(body, "candidates");
  if (!candidates.is_array() || candidates.empty()) {
    const std::string blocked = text_member(member(body, "promptFeedback"), "blockReason");
    fail(blocked.empty() ? "sent a reply with no answer in it"
                         : fmt::format("blocked the prompt ({})", blocked));
  }
  const std::string finish = text_member(candidates[0], "finishReason");
  if (finish == "MAX_TOKENS") fail("was cut off before the end of its answer (MAX_TOKENS)");
  if (!finish.empty() && finish != "STOP") fail(fmt::format("withheld its answer ({})", finish));

  std::string text;
  for (const Json& part : member(member(candidates[0], "content"), "parts")) {
    if (member(part, "thought") != true) text += text_member(part, "text");
  }
  if (trimmed(text).empty()) fail("gave an empty answer");
  return text;
}

std::string Gemini::answer(const ModelPrompt& prompt) {
  const std::string body = request_body(prompt);
  Duration usual_pause = first_pause;
  for (int tries = 1;; ++tries, usual_pause *= 2) {
    const HttpResult result = post(body);
    if (result.response && result.response->status == 200) return text_of(*result.response);
    const auto pause = pause_after(result, usual_pause);
    if (!pause || tries == gemini_tries) fail(failure_of(result));
    std::this_thread::sleep_for(*pause);
  }
}

}  // namespace readback
