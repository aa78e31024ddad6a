#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/phone_number.hpp"
#include "base/settings.hpp"
#include "carriers/carrier.hpp"

namespace readback {

// Which text messages are sent: to those who may wrongly believe that they confirmed, and also to those whom
// a call missed.
enum class Texting { none, corrections, all };
constexpr auto names_of(Texting /*tag*/) { return std::array{"none", "corrections", "all"}; }

inline constexpr Duration usual_recording_life = 24h * 30;

struct BridgeSettings {
  PhoneNumber number;                // Ours, which CALL-E rings.
  std::vector<PhoneNumber> callers;  // Those that CALL-E rings from. Empty for any.
  bool record = true;
};

struct TwilioSettings {
  PhoneNumber from;
  std::string public_url;
  CarrierLimits limits;
  Duration request_timeout{};
  Duration ring_time{};
  Duration longest_call{};
  bool detect_machines = true;
  bool record = false;
  Duration keep_recordings{};
  Texting texts = Texting::corrections;
  std::vector<std::string> countries;  // Those that the account may ring. Empty for all.
  std::map<std::string, std::string> voices;
  std::optional<BridgeSettings> bridge;
};

// From the [twilio] table. Nothing when it is absent.
std::optional<TwilioSettings> read_twilio_settings(const Setting& table);

struct TwilioAccount {
  std::string base_url;
  std::string sid;
  std::string token;
};

// From TWILIO_ACCOUNT_SID, TWILIO_AUTH_TOKEN and TWILIO_BASE_URL. Throws BadInput when one is missing or
// unsafe.
TwilioAccount twilio_account_from_environment();

inline constexpr std::string_view twilio_api_version = "/2010-04-01";

struct Voice {
  std::string language;
  std::string name;
};

// The nearest to `locale` that Twilio both speaks and recognises.
Voice voice_for(const std::string& locale, const TwilioSettings& settings);

}  // namespace readback
