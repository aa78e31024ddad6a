#include "probe/scenario.hpp"

#include <fmt/format.h>

#include "base/environment.hpp"
#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/settings.hpp"
#include "base/text.hpp"
#include "carriers/twilio/rest.hpp"
#include "media/clips.hpp"
#include "net/url.hpp"
#include "people/people.hpp"

namespace readback::probe {
namespace {

// With no pause in it that could be taken for its end.
constexpr const char* usual_words = "Hello I am calling to check that this line works";
constexpr const char* beyond_the_sandbox = "is not on this machine, and the sandbox sends nothing off it";
constexpr std::size_t most_moves = 50;

Pointer read_pointer(const Setting& setting, const char* usual) {
  const std::string text = setting.text_or(usual);
  try {
    return Json::json_pointer(text == "/"             ? ""
                              : text.starts_with('/') ? text
                                                      : "/" + replaced(text, ".", "/"))
        .to_string();
  } catch (const Json::exception&) {
    setting.refuse(R"(must be a place in JSON, such as "call.duration" or "/items/0/id")");
  }
}

std::optional<Duration> read_length(const Setting& setting, Duration unit) {
  return setting.given() ? std::optional(unit * setting.integer(1, 600s / unit)) : std::nullopt;
}

std::vector<std::string> read_texts(const Setting& list) {
  std::vector<std::string> texts;
  for (const Setting& item : list.items()) texts.push_back(item.text());
  return texts;
}

std::string secret_named(const Setting& variable, const char* usual) {
  const std::string name = variable.text_or(usual);
  const auto secret = secret_from_environment(name.c_str());
  if (!secret) variable.refuse(name + " is not set");
  return *secret;
}

std::string as_whole_frames(const Samples& clip) {
  return std::string((frame_samples - clip.size() % frame_samples) % frame_samples, silent_sample) +
         to_mulaw(clip);
}

Move read_move(const Setting& turn, const std::string& locale) {
  const std::array actions{turn["say"], turn["play"], turn["press"]};
  const auto& [say, play, press] = actions;
  if (std::ranges::count_if(actions, &Setting::given) != 1) turn.refuse("needs one of say, play and press");
  Move move{.keys = press.text_or(""), .interrupts_after = read_length(turn["interrupt_after_ms"], 1ms)};
  if (move.keys.size() > 32 || move.keys.find_first_not_of("0123456789*#") != std::string::npos)
    press.refuse("must be up to 32 of 0 to 9, * and #");
  if (!press.given())
    move.audio = as_whole_frames(say.given() ? speak(say.text(), locale) : load_clip(play.path()));
  return move;
}

class ScenarioReader {
 public:
  ScenarioReader(Setting root, Scenario& scenario) : root_(std::move(root)), scenario_(scenario) {}

  void read(const OwnService& own) {
    read_own_tenant(root_["readback"], own);
    if (root_["key_variable"].given()) scenario_.key = secret_named(root_["key_variable"], "");
    read_admission(root_["token"], root_["webhook"]);
    read_queries(root_["session"], root_["records"]);
    read_limits(root_["limits"]);
    read_call();
    root_.refuse_unread();
  }

 private:
  // Or, where it is absent, the one below our own tenant. Empty when there is neither.
  std::string address(const Setting& setting, const char* below_tenant) const {
    if (!setting.given()) return tenant_url_.empty() ? "" : tenant_url_ + below_tenant;
    std::string url = read_url(setting);
    if (!may_reach(url, scenario_.reach)) setting.refuse(beyond_the_sandbox);
    return url;
  }

  // It is what keeps a query, and above all a deletion, to the probe's own call.
  std::string address_of_call(const Setting& setting, const char* below_tenant) const {
    std::string url = address(setting, below_tenant);
    if (!url.empty() && url.find("{call_sid}") == std::string::npos) setting.refuse("must hold {call_sid}");
    return url;
  }

  void read_own_tenant(const Setting& table, const OwnService& own) {
    if (!table.given()) return;
    const std::string base =
        table["url"].given() ? checked_base_url(address(table["url"], ""), "url") : own.url;
    tenant_url_ = fmt::format("{}/api/v1/tenants/{}", base, table["tenant"].plain_name());
    if (!table["url"].given()) scenario_.key = own.key;
    if (scenario_.key.empty() && !root_["key_variable"].given())
      table.refuse(table["url"].given() ? "needs key_variable, at the top of the file"
                                        : "needs READBACK_TOKEN, or key_variable");
    scenario_.cleanup = {tenant_url_ + "/sessions/{call_sid}"};
  }

  void read_admission(const Setting& token, const Setting& webhook) {
    if (webhook.given()) {
      read_url(webhook["url"]);
      scenario_.webhook = {address(webhook["url"], ""),
                           secret_named(webhook["token_variable"], "TWILIO_AUTH_TOKEN"),
                           webhook["to"].text_or("+12025550198")};
      if (token["url"].given()) token["url"].refuse("cannot go with a [webhook]");
    }
    scenario_.token = {.url = webhook.given() ? "" : address(token["url"], "/tokens"),
                       .method = uppercase(token["method"].text_or("POST")),
                       .token = read_pointer(token["field"], "token"),
                       .stream_url = read_pointer(token["url_field"], "url"),
                       .parameter = token["parameter"].text_or("token"),
                       .is_one_time = token["one_time"].flag_or(true)};
    if (scenario_.token.method != "POST" && scenario_.token.method != "GET")
      token["method"].refuse("must be POST or GET");
    const std::string account = environment("TWILIO_ACCOUNT_SID").value_or("");
    scenario_.account_sid = webhook.given() && is_sid(account) ? account : "AC" + std::string(32, '0');
    for (const Setting& parameter : root_["parameters"].members())
      scenario_.parameters[parameter.key()] = parameter.text();

    const Setting url = root_["url"];
    if (!url.given() && !scenario_.webhook && scenario_.token.url.empty())
      url.refuse("is missing: give the stream's address, or a [token], [webhook] or [readback] table");
    scenario_.url = url.text_or("");
    if (const auto fault = url.given() ? fault_in_stream_url(url.text(), scenario_.reach) : std::nullopt)
      url.refuse(*fault);
  }

  void read_queries(const Setting& session, const Setting& records) {
    for (const Setting& table : {session, records}) {
      if (table.given() && tenant_url_.empty()) read_url(table["url"]);
    }
    if (const std::string url = address_of_call(session["url"], "/sessions/{call_sid}"); !url.empty())
      scenario_.session = {url, read_pointer(session["end_reason"], "end_reason"),
                           session["hang_up"].text_or("caller_hung_up")};
    if (const std::string url = address_of_call(records["url"], "/records?call_sid={call_sid}");
        !url.empty()) {
      const bool in_seconds = records["duration_seconds"].given();
      scenario_.records = {
          url,
          read_pointer(records["list"], "items"),
          read_pointer(records[in_seconds ? "duration_seconds" : "duration_ms"], "duration_ms"),
          in_seconds ? 1'000ms : 1ms,
          read_pointer(records["card"], "card"),
          read_pointer(records["timeline"], "timeline"),
          read_pointer(records["archive"], "archive"),
          read_texts(records["contains"]),
          read_texts(records["lacks"])};
    }
    for (const Setting& url : root_["cleanup"].items()) scenario_.cleanup.push_back(address_of_call(url, ""));
  }

  void read_limits(const Setting& table) {
    scenario_.limits = {read_length(table["greeting_ms"], 1ms), read_length(table["reply_ms"], 1ms),
                        read_length(table["gap_ms"], 1ms), read_length(table["yield_ms"], 1ms),
                        table["card"].flag_or(false)};
    if (scenario_.limits.needs_card && !scenario_.records)
      table["card"].refuse("needs [records] to find it in");
  }

  void read_call() {
    const Setting waits = root_["waits"];
    Patience& patience = scenario_.patience;
    for (const auto& [key, length] : {std::pair{"greeting_ms", &patience.for_greeting},
                                      {"pause_ms", &patience.pause},
                                      {"quiet_ms", &patience.quiet},
                                      {"listening_ms", &patience.listening},
                                      {"record_ms", &patience.for_record}})
      *length = read_length(waits[key], 1ms).value_or(*length);
    // Or the caller would give up on what is within its limit.
    const Limits& limits = scenario_.limits;
    patience.for_greeting = std::max(patience.for_greeting, limits.greeting.value_or(0ms) + frame_length);
    patience.for_reply = std::max(patience.quiet, limits.reply.value_or(0ms) + frame_length);
    scenario_.warm_calls = static_cast<int>(root_["warm_calls"].integer_or(0, 0, 9));
    const std::string locale = read_locale(root_["locale"]);
    if (root_["turns"].items().size() > most_moves)
      root_["turns"].refuse(fmt::format("has more than the limit of {}", most_moves));
    for (const Setting& turn : root_["turns"].items()) scenario_.moves.push_back(read_move(turn, locale));
    if (scenario_.moves.empty()) scenario_.moves.push_back({as_whole_frames(speak(usual_words, "en"))});
    if (limits.yielding && std::ranges::none_of(scenario_.moves, [](const Move& move) {
          return move.interrupts_after.has_value();
        }))
      root_["limits"]["yield_ms"].refuse("needs a turn with interrupt_after_ms");
  }

  const Setting root_;
  Scenario& scenario_;
  std::string tenant_url_;
};

}  // namespace

Scenario load_scenario(const std::string& path, const OwnService& own, Mode reach) {
  Scenario scenario{.name = scenario_name(path), .reach = reach};
  ScenarioReader(Setting::parse(read_file(path, limits::settings_file_bytes), path), scenario).read(own);
  return scenario;
}

std::optional<std::string> fault_in_stream_url(const std::string& url, Mode reach) {
  if (!is_safe_web_socket_url(url)) return "must be a wss:// address; plain ws:// is for loopback only";
  return may_reach(as_http_url(url), reach) ? std::nullopt : std::optional(beyond_the_sandbox);
}

}  // namespace readback::probe
