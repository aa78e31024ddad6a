#include "carriers/twilio/settings.hpp"

#include <fmt/format.h>
#include <re2/re2.h>

#include <algorithm>

#include "base/environment.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "net/url.hpp"
#include "people/people.hpp"

namespace readback {
namespace {

// The first of each language stands in for its other regions.
const std::vector<Voice>& usual_voices() {
  static const std::vector<Voice> voices{
      {"en-US", "Polly.Joanna"},  {"en-GB", "Polly.Amy"},   {"en-AU", "Polly.Nicole"},
      {"en-IN", "Polly.Raveena"}, {"es-ES", "Polly.Lucia"}, {"es-MX", "Polly.Mia"},
      {"es-US", "Polly.Lupe"},    {"fr-FR", "Polly.Lea"},   {"fr-CA", "Polly.Chantal"}};
  return voices;
}

std::string read_public_url(const Setting& setting) {
  const std::string url = checked_base_url(read_url(setting), setting.key());
  if (url.find_first_of("?#@ ") != std::string::npos)
    setting.refuse("must have no query, fragment or password");
  if (origin_of(url).find('_') != std::string::npos)
    setting.refuse(R"(has "_" in its host, which Twilio refuses)");
  return url;
}

BridgeSettings read_bridge(const Setting& table) {
  BridgeSettings bridge{.number = read_phone(table["number"]), .record = table["record"].flag_or(true)};
  for (const Setting& caller : table["callers"].items()) bridge.callers.push_back(read_phone(caller));
  return bridge;
}

CarrierLimits read_twilio_limits(const Setting& table) {
  const int lines = static_cast<int>(table["concurrency"].integer_or(250, 1, 10'000));
  const std::int64_t rate = table["calls_per_second"].integer_or(1, 1, 1'000);
  return {.account = "twilio",
          .concurrency = lines,
          .kept_for_urgent = lines == 1 ? 0 : (lines + 9) / 10,
          .pace = Duration((1'000 + rate - 1) / rate),
          .poll_interval = 1s * table["poll_seconds"].integer_or(5, 1, 60),
          .patience = 1s * table["patience_seconds"].integer_or(30, 1, 3'600),
          .call_timeout = 1s * table["call_timeout_seconds"].integer_or(300, 1, 3'600)};
}

}  // namespace

std::optional<TwilioSettings> read_twilio_settings(const Setting& table) {
  if (!table.given()) return std::nullopt;
  TwilioSettings settings{
      .from = read_phone(table["from"]),
      .public_url = read_public_url(table["public_url"]),
      .limits = read_twilio_limits(table),
      .request_timeout = 1s * table["request_timeout_seconds"].integer_or(15, 1, 60),
      .ring_time = 1s * table["ring_seconds"].integer_or(40, 5, 120),
      .detect_machines = table["detect_machines"].flag_or(true),
      .record = table["record"].flag_or(false),
      .keep_recordings = 24h * table["keep_recordings_days"].integer_or(usual_recording_life / 24h, 1, 3'650),
      .texts = table["texts"].choice_or(Texting::corrections)};
  settings.longest_call = std::max<Duration>(settings.limits.call_timeout - settings.ring_time - 20s, 60s);
  for (const Setting& country : table["countries"].items()) {
    const std::string& code = settings.countries.emplace_back(uppercase(country.text()));
    if (!PhoneNumber::is_country(code)) country.refuse(R"(must be a two-letter code, such as "FR")");
  }
  for (const Setting& voice : table["voices"].members()) {
    if (!RE2::FullMatch(voice.key(), "[a-z]{2}-[A-Z]{2}"))
      voice.refuse(R"(must be named by a locale, such as "fr-FR")");
    settings.voices[voice.key()] = voice.text();
  }
  if (table["bridge"].given()) settings.bridge = read_bridge(table["bridge"]);
  return settings;
}

TwilioAccount twilio_account_from_environment() {
  const auto required = [](const char* name) {
    const auto value = secret_from_environment(name);
    if (!value) throw BadInput(fmt::format("{}: is not set, and live calls with [twilio] need it", name));
    return *value;
  };
  const std::string base =
      checked_base_url(environment("TWILIO_BASE_URL").value_or("https://api.twilio.com"), "TWILIO_BASE_URL");
  return {base.substr(0, base.find(twilio_api_version)), required("TWILIO_ACCOUNT_SID"),
          required("TWILIO_AUTH_TOKEN")};
}

Voice voice_for(const std::string& locale, const TwilioSettings& settings) {
  if (const auto own = settings.voices.find(locale); own != settings.voices.end())
    return {locale, own->second};
  auto usual = std::ranges::find(usual_voices(), locale, &Voice::language);
  if (usual == usual_voices().end()) {
    usual = std::ranges::find(usual_voices(), language_of(locale),
                              [](const Voice& voice) { return language_of(voice.language); });
  }
  const auto own = settings.voices.find(usual->language);
  return own == settings.voices.end() ? *usual : Voice{usual->language, own->second};
}

}  // namespace readback
