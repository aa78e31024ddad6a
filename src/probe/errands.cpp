#include "probe/errands.hpp"

#include <fmt/format.h>

#include <thread>

#include "base/text.hpp"
#include "carriers/twilio/signature.hpp"
#include "carriers/twilio/twiml.hpp"
#include "net/event_loop.hpp"
#include "net/http_client.hpp"
#include "net/url.hpp"
#include "probe/record_checks.hpp"

namespace readback::probe {
namespace {

// Sends requests a few at a time.
class Errands {
 public:
  explicit Errands(const Scenario& scenario) : key_(scenario.key) {}

  void send(HttpRequest request, const std::function<void(HttpResult)>& done) {
    constexpr int most_at_once = 16;
    while (under_way_ == most_at_once) client_.wait(1s);
    ++under_way_;
    client_.send(std::move(request), 15s, [this, done](HttpResult result) {
      --under_way_;
      done(std::move(result));
    });
  }

  // With the scenario's key.
  void ask(const std::string& method, const std::string& url, const ProbeCall& call,
           const std::function<void(HttpResult)>& done) {
    HttpRequest request{method, replaced(url, "{call_sid}", call.call_sid)};
    if (!key_.empty()) request.headers["authorization"] = "Bearer " + key_;
    if (method == "POST") {
      request.headers["content-type"] = "application/json";
      request.body = to_line({{"call_sid", call.call_sid}});
    }
    send(std::move(request), done);
  }

  void finish() {
    while (under_way_ > 0) client_.wait(1s);
  }

 private:
  std::string key_;
  HttpClient client_;
  int under_way_ = 0;
};

HttpRequest voice_webhook(const Scenario& scenario, const ProbeCall& call) {
  const Form form{{"AccountSid", scenario.account_sid},
                  {"ApiVersion", "2010-04-01"},
                  {"CallSid", call.call_sid},
                  {"CallStatus", "ringing"},
                  {"Direction", "inbound"},
                  {"From", "+12025550199"},
                  {"To", scenario.webhook->to}};
  const VoiceWebhook& webhook = *scenario.webhook;
  return {"POST",
          webhook.url,
          {{"content-type", form_content_type},
           {twilio_signature_header, twilio_signature(webhook.auth_token, webhook.url, form)}},
          write_form(form)};
}

void take_twiml(const Scenario& scenario, ProbeCall& call, const HttpResult& result) {
  if (!result.succeeded())
    return call.fail(Check::admission, fmt::format("The voice webhook failed ({}).", result.trouble()));
  const auto stream = stream_in_twiml(result.response->body);
  if (!stream) return call.fail(Check::admission, "The webhook's TwiML has no <Connect><Stream>.");
  if (call.url.empty()) call.url = stream->url;
  call.parameters.insert(stream->parameters.begin(), stream->parameters.end());
  if (const auto token = stream->parameters.find(scenario.token.parameter); token != stream->parameters.end())
    call.token = token->second;
}

void take_token(const TokenSource& source, ProbeCall& call, const HttpResult& result) {
  if (!result.succeeded())
    return call.fail(Check::admission, fmt::format("The service gave no token ({}).", result.trouble()));
  const Json reply = parse_json_or_null(result.response->body);
  call.token = text_at(reply, source.token);
  if (call.token.empty())
    return call.fail(Check::admission,
                     fmt::format("The service gave no token (its reply has no {}).", source.token));
  call.url = call.url.empty() ? text_at(reply, source.stream_url)
                              : replaced(call.url, "{token}", percent_encode(call.token));
  call.parameters[source.parameter] = call.token;
}

}  // namespace

void gain_admission(const Scenario& scenario, std::span<ProbeCall> calls) {
  Errands errands(scenario);
  for (ProbeCall& call : calls) {
    call.url = scenario.url;
    call.parameters = scenario.parameters;
    const auto take = [&scenario, &call, start = SteadyClock::now()](const HttpResult& result) {
      call.admission_time = std::chrono::round<Duration>(SteadyClock::now() - start);
      scenario.webhook ? take_twiml(scenario, call, result) : take_token(scenario.token, call, result);
      const auto fault = call.failures.empty() ? fault_in_stream_url(call.url, scenario.reach) : std::nullopt;
      if (fault)
        call.fail(Check::admission, fmt::format("The stream's address, as the service gave it, {}.", *fault));
    };
    if (scenario.webhook) errands.send(voice_webhook(scenario, call), take);
    if (!scenario.token.url.empty()) errands.ask(scenario.token.method, scenario.token.url, call, take);
  }
  errands.finish();
}

void check_records(const Scenario& scenario, std::span<ProbeCall> calls) {
  if (!scenario.session && !scenario.records) return;
  Errands errands(scenario);
  std::map<ProbeCall*, Statement> statements;
  for (ProbeCall& call : calls) {
    if (call.hung_up || call.got_audio) statements[&call];
  }
  // Returns whether there was any to ask about.
  const auto ask_about = [&](bool all) {
    bool any = false;
    for (auto& entry : statements) {
      Statement& statement = entry.second;
      if (!all && is_complete(statement, scenario, *entry.first)) continue;
      any = true;
      if (scenario.session)
        errands.ask("GET", scenario.session->url, *entry.first,
                    [&](HttpResult result) { statement.session = std::move(result); });
      if (scenario.records)
        errands.ask("GET", scenario.records->url, *entry.first,
                    [&](HttpResult result) { statement.records = std::move(result); });
    }
    errands.finish();
    return any;
  };
  const SteadyTime deadline = SteadyClock::now() + scenario.patience.for_record;
  while (ask_about(false) && SteadyClock::now() < deadline) std::this_thread::sleep_for(100ms);
  // A second record comes a moment after the first.
  if (!statements.empty()) std::this_thread::sleep_for(scenario.patience.for_record / 2);
  ask_about(true);
  for (const auto& [call, statement] : statements) hold_to(statement, scenario, *call);
}

void clean_up(const Scenario& scenario, std::span<ProbeCall> calls) {
  Errands errands(scenario);
  for (const std::string& url : scenario.cleanup) {
    for (ProbeCall& call : calls) {
      if (!call.connect_time && (!call.admission_time || call.url.empty())) continue;
      errands.ask("DELETE", url, call, [&call](const HttpResult& result) {
        if (!result.succeeded() && !is_absent(result))
          call.warnings.push_back(fmt::format("The call was not deleted ({}).", result.trouble()));
      });
    }
    errands.finish();
  }
}

}  // namespace readback::probe
