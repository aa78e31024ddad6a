#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "carriers/calle/client.hpp"
#include "carriers/twilio/settings.hpp"
#include "people/people.hpp"

namespace readback {

struct CarrierSettings {
  // An ordered list of carriers, each of which must be set up. CALL-E alone when it is absent.
  std::vector<std::string> read_list(const Setting& list) const;

  // Why `carrier` is not known to reach the person. Empty when it is.
  std::string obstacle(const std::string& carrier, const Person& person) const;
  // The same for a list. Empty when one of them is.
  std::string obstacle(const std::vector<std::string>& carriers, const Person& person) const;

  // Whether one of them can hold a call in this language.
  static bool speaks(const std::vector<std::string>& carriers, const std::string& locale);
  CarrierLimits limits_of(const std::string& carrier) const;

  CalleSettings calle;
  std::optional<TwilioSettings> twilio;
};

// From the [calle] and [twilio] tables.
CarrierSettings read_carrier_settings(const Setting& root);

struct CarrierAccounts {
  std::optional<CalleAccount> calle;
  std::optional<TwilioAccount> twilio;
};

// Throws BadInput when a key is missing that the carriers `in_use` need, or that [twilio] does.
CarrierAccounts accounts_from_environment(const CarrierSettings& settings,
                                          const std::set<std::string>& in_use);

}  // namespace readback
