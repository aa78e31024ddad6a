#include "carriers/carrier_settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "carriers/bridge.hpp"
#include "carriers/calle/coverage.hpp"
#include "carriers/twilio/client.hpp"

namespace readback {

std::vector<std::string> CarrierSettings::read_list(const Setting& list) const {
  if (!list.given()) return {CalleClient::name};
  std::vector<std::string> carriers;
  for (const Setting& carrier : list.items()) {
    const std::string name = lowercase(carrier.text());
    if (name != CalleClient::name && name != TwilioClient::name && name != Bridge::name)
      carrier.refuse("is not a carrier; the carriers are: calle, twilio, bridge");
    if (name != CalleClient::name && !twilio)
      carrier.refuse("needs a [twilio] table, with from and public_url");
    if (name == Bridge::name && !twilio->bridge)
      carrier.refuse("needs a [twilio.bridge] table, with its number");
    if (std::ranges::count(carriers, name) > 0) carrier.refuse("is listed twice");
    carriers.push_back(name);
  }
  if (carriers.empty()) list.refuse("must list at least one carrier");
  return carriers;
}

std::string CarrierSettings::obstacle(const std::string& carrier, const Person& person) const {
  const std::string region = person.phone.region();
  if (carrier != TwilioClient::name && !calle_speaks(person.locale))
    return fmt::format("CALL-E does not speak {}.", person.locale);
  if (carrier == CalleClient::name)
    return calle_dials(region) ? "" : fmt::format("CALL-E does not dial {}.", region);
  if (!twilio) return "Twilio is not set up.";
  const bool is_enabled = twilio->countries.empty() || std::ranges::count(twilio->countries, region) > 0;
  return is_enabled ? "" : fmt::format("{} is not in twilio.countries.", region);
}

std::string CarrierSettings::obstacle(const std::vector<std::string>& carriers, const Person& person) const {
  std::set<std::string> obstacles;
  for (const std::string& carrier : carriers) obstacles.insert(obstacle(carrier, person));
  return obstacles.contains("") ? "" : fmt::format("{}", fmt::join(obstacles, " "));
}

bool CarrierSettings::speaks(const std::vector<std::string>& carriers, const std::string& locale) {
  static const std::vector<std::string> scripted = script_languages();
  return std::ranges::count(scripted, language_of(locale)) > 0 &&
         (calle_speaks(locale) || std::ranges::count(carriers, TwilioClient::name) > 0);
}

CarrierLimits CarrierSettings::limits_of(const std::string& carrier) const {
  CarrierLimits limits = carrier == TwilioClient::name ? twilio->limits : calle.limits;
  if (carrier == Bridge::name) limits.concurrency = 1;
  return limits;
}

CarrierSettings read_carrier_settings(const Setting& root) {
  return {read_calle_settings(root["calle"]), read_twilio_settings(root["twilio"])};
}

CarrierAccounts accounts_from_environment(const CarrierSettings& settings,
                                          const std::set<std::string>& in_use) {
  CarrierAccounts accounts;
  // A key that no list needs may still be wanted for a call that an earlier run placed.
  if (in_use.contains(CalleClient::name) || in_use.contains(Bridge::name) || environment("CALLE_API_KEY"))
    accounts.calle = calle_account_from_environment();
  if (settings.twilio) accounts.twilio = twilio_account_from_environment();
  return accounts;
}

}  // namespace readback
